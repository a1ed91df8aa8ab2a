mythfire: campaign 1
title: The Tenth Year
briefing: Take the city.
theatre: theatre.yaml
tables: tables.yaml
years: 12
year: 10
seed: 7
west: {name: Achaea, vocation: general, influence: 30, renown: 5, dead: [nestor]}
east: {seat: easy, vocation: priest, influence: 20}
states:
  troy: {treasury: 4500, will: 8, rate: 200, resentment: 1}
holders: {lemnos: east, knossos: neutral}
ravaged: [pylos]
hosts:
  beach: [man, man, man, ogre]
  ida: [man, amazon]
  troy: [man, centaur]
fleets:
  aulis: {argos: 2}
  knossos: {crete: 1}
stakes:
  knossos: {old: 2, west: 1.5}
manpower: {troy: 1.5}
orders:
  - sway knossos 12
  - end
  - guard ida
  - end
