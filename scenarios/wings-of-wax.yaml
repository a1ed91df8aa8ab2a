mythfire: battle 1
title: Wings of Wax
briefing: >-
  The Labyrinth scores for whoever holds it at the end, and Minos scores for killing Daedalus, the Icarus. The higher
  score wins. Wading to the island is deadly. Aloft, Daedalus commands only winged creatures; to lead the rest he
  must land, and then he never flies again.
map: lerna
points: 20
last_turn: 6
west:
  name: Daedalus
  points: 30
  units: [centaur 0509, minotaur 0510, amazon 0511, man 0410, griffin 0507 flying, harpy 0508, pegasus 0408, man 0411,
          icarus 0407, roc 0506, ogre 0409, harpy 0406]
east:
  name: Minos
  units: [minotaur 1010, minotaur 1110, minotaur 1211, amazon 1109, amazon 1111, man 1210, amazon 1410, amazon 1409,
          man 1411, man 1011, harpy 1509, man 1510]
goals:
  - {name: The Labyrinth, hold: [1110], points: 10, held_by: east}
  - {name: Daedalus, for: east, slay: [icarus1], points: 6}
