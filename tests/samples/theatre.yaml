mythfire: theatre 1
title: The Strait
states:
  argos: {side: west, home: argolis, port: aulis, treasury: 2500, helots: [vale]}
  pylos: {side: west, home: vale, port: pylos}
  troy:
    side: east
    home: troad
    port: troy
    treasury: 6000
    trade: [{from: troy, to: [lemnos], pays: 1000}]
    reserve: {talents: 1000, unless_rebels: 1, unless_lost: [ida]}
sides:
  west:
    allegiance: {rich: 1.25, poor: 0.75}
    generals: {ajax: 1, nestor: 0}
    late: {pyrrhus: 2}
  east:
    seamanship: 1
    generals: {hector: 2, paris: 0}
areas:
  argolis:
    holder: west
    spaces:
      argos: {at: [22.72, 37.63], country: plains, walls: 2, people: 1 rich, breeds: [hydra]}
      aulis: {at: [23.59, 38.43], walls: 0, works: public}
  vale:
    holder: west
    tributary: argos
    serfs: true
    spaces:
      pylos: {at: [21.69, 36.95], country: marsh, walls: 0, people: 3 poor}
  troad:
    holder: east
    spaces:
      troy: {at: [26.24, 39.96], walls: 3, people: 2 middle, breeds: [amazon, centaur]}
      ida: {at: [26.85, 39.7], country: forest, works: major}
      beach: {at: [26.15, 39.8], country: plains, holder: west, works: minor}
  isles:
    holder: east
    tributary: troy
    spaces:
      lemnos: {at: [25.25, 39.92], walls: 0, people: 2 workers}
  crete:
    navy: 2
    price: 40
    spaces:
      knossos: {at: [25.16, 35.3], walls: 1, people: 2 peasants, breeds: [minotaur]}
paths:
  land:
    - [pylos, argos, aulis]
    - [beach, ida, troy]
  sea:
    - [aulis, lemnos, beach]
    - [pylos, knossos, lemnos, troy]
  both:
    - [beach, troy]
  portage:
    - [pylos, aulis]
networks:
  - [ida, beach]
bounties:
  - {for: [argos, troy], area: crete, spaces: 1, including: knossos, pays: 1500, despite_helots: true}
levies:
  troy: {areas: [troad], untouched: 2, foot: [man, man], horse: [centaur], uneasy: true}
numbers:
  ship_cost: 250
  sway_counts: [1, 2/3, 0.25]
  works_dice: {major: [8, 8]}
  vocations: {priest: {own_income: 5}}
