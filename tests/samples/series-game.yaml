mythfire: battle 1
map: plain.yaml
tables: tables.yaml
first: west
west:
  name: Hector
  person: 'No'
  units: [hero 0910]
east:
  name: Jason
  seat: easy
  units: [ogre 1310]
advice: false
match:
  id: 3fa85f6457e1
  series: true
  game: 2
  wins: {west: 0, east: 1}
  bought: [east]
  scenario: skirmish
  seats: {west: person, east: easy}
orders:
  - walk hero1 1010
