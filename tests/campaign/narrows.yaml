# A small theatre for the tests of the rules. Unlike Hellas, West has the tributaries and East the partner and serfs.
#
#   roads   quay - throne - meadow - ford - keep - cove          sea   quay - pearl - reef - cove - market
#                             |     /  |      |                          |      |                     : (portage)
#                 grove - shrine --    farm   market - slip            amber - isle --------------- slip - grove
#                                      |
#                                      mine
mythfire: theatre 1
title: The Narrows

states:
  crown: {side: west, home: crownland, port: quay, treasury: 2000,
          trade: [{from: quay, to: [isle], pays: 700}],
          reserve: {talents: 400, unless_rebels: 2, unless_lost: [quay]}}
  horde: {side: east, home: steppe, port: cove, treasury: 600, helots: [steppe, fields]}
  guild: {side: east, home: isthmus, port: market, treasury: 1000,
          trade: [{from: market, to: [cove], pays: 200}, {from: slip, to: [grove, amber], pays: 100}]}

sides:
  west:
    seamanship: 1
    allegiance: {rich: 1.5, poor: 0.5}
    generals: {ada: 2, bran: 1, cole: 1, dara: 0}
    late: {edda: 2}
  east:
    allegiance: {rich: 0.75}
    generals: {ivo: 2, jarl: 1, kira: 1, lotte: 0}
    late: {mab: 3}

areas:
  crownland:
    holder: west
    spaces:
      throne: {at: [1, 4], walls: 3, people: 1 rich, breeds: [griffin]}
      quay:   {at: [0, 3], walls: 1}
      meadow: {at: [2, 4]}
  pearls:
    holder: west
    tributary: crown
    spaces:
      pearl:  {at: [2, 2], walls: 0, people: 2 workers}
      reef:   {at: [3, 2], walls: 0}
  ambers:
    holder: west
    tributary: crown
    navy: 1
    spaces:
      amber:  {at: [0, 1], walls: 0, people: 1 middle, works: minor}
  steppe:
    holder: east
    spaces:
      keep:   {at: [4, 4], walls: 2, people: 2 middle, breeds: [ogre]}
      cove:   {at: [4, 3], walls: 0}
      ford:   {at: [3, 4], country: rivers}
  fields:
    holder: east
    tributary: horde
    serfs: true
    spaces:
      farm:   {at: [3, 5], walls: 1, people: 3 poor, breeds: [goblin]}
      mine:   {at: [3, 6], works: minor}
  isthmus:
    holder: east
    spaces:
      market: {at: [5, 3], walls: 1, people: 2 peasants, works: public}
      slip:   {at: [5, 1]}
  wilds:
    navy: 2
    price: 20
    spaces:
      grove:  {at: [1, 6], walls: 0, people: 2 peasants}
      shrine: {at: [2, 5], works: major}
  beyond:
    spaces:
      isle:   {at: [2, 0]}

paths:
  land:
    - [quay, throne, meadow, ford, keep, cove]
    - [meadow, shrine, grove]
    - [shrine, ford, farm, mine]
    - [keep, market, slip]
  sea:
    - [quay, pearl, reef, cove, market]
    - [quay, amber, isle, slip, grove]
    - [pearl, isle]
  portage:
    - [market, slip]

networks:
  - [mine, market]

bounties:
  - {for: [crown, guild], area: wilds, spaces: 1, including: grove, pays: 900}
  - {for: [crown, horde], area: beyond, spaces: 1, pays: 400, despite_helots: true}

levies:
  throne: {areas: [crownland], untouched: 3, foot: [man], horse: [centaur]}
  keep:   {areas: [steppe, fields], untouched: 4, foot: [skeleton, skeleton], horse: [unicorn], uneasy: true}
  grove:  {areas: [wilds], untouched: 2, foot: [goblin], horse: [amazon]}
