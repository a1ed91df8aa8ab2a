mythfire: battle 1
title: Orpheus and Eurydice
briefing: >-
  Orpheus, the Hero, wins if he and Eurydice, the Amazon, both reach the daylight. Hades wins if she dies again.
  Failing both, the higher score wins, and the crossing of the Styx scores for Hades every turn. Three-headed Cerberus
  waits on the far bank, and the dead are rising behind. Do not look back.
map: underworld
points: 20
last_turn: 8
first: east
west:
  name: Orpheus
  units: [hero 0610, amazon 0509, minotaur 0709, minotaur 0710, ogre 0711, man 0611, man 0609, man 0510, man 0608,
          goblin 0708]
east:
  name: Hades
  units: [chimera 1210, man 1410, skeleton 1208, skeleton 1311, skeleton 1312, minotaur 1310, goblin 1510,
          skeleton 1509, man 1409, skeleton 1309]
goals:
  - {name: Daylight, for: west, exit: [1810], units: [hero1, amazon1], wins: true}
  - {name: Eurydice, for: east, slay: [amazon1], wins: true}
  - {name: The Styx, for: east, hold: [1110], points: 3, each_turn: true, held_by: east}
arrivals:
  - {side: east, turn: 4, units: [man, minotaur, 5 skeletons, 4 goblins], at: [0208, 0209, 0210, 0211, 0212]}
