mythfire: battle 1
title: The Herdsmen
briefing: >-
  Each herd of monsters obeys a single Man. Kill him and you score, and his beasts will seldom move. The sheepfold
  scores every turn, and the higher score wins. Keep your herdsman near his beasts, yet out of reach of a Unicorn's
  charge or a rock hurled by the Cyclops.
map: sicily
points: 10
last_turn: 7
west:
  name: Odysseus
  units: [chimera 0510, unicorn 0409, amazon 0511, goblin 0509, man 0310]
east:
  name: Polyphemus
  units: [minotaur 1412, skeleton 1413, cyclops 1512, man 1613]
goals:
  - {name: The sheepfold, hold: [1110], points: 1, each_turn: true}
  - {name: Their herdsman, for: west, slay: [man2], points: 3}
  - {name: The thief, for: east, slay: [man1], points: 3}
