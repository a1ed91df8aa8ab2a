mythfire: battle 1
title: The Hot Gates
briefing: >-
  Theseus scores for every turn that he holds the gap, and Eurystheus for every unit that he marches off through the
  village behind it. The higher score wins. Minotaurs shrug off a short retreat, and the Cyclops throws over their
  heads. But a goat track crosses the mountains to the south.
map: hot-gates
points: 20
last_turn: 8
first: east
west:
  name: Theseus
  units: [minotaur 1010, minotaur 1011, amazon 0909, man 0910, cyclops 0810, goblin 0911]
east:
  name: Eurystheus
  points: 30
  units: [ogre 1612, giant 1613, ogre 1614, skeleton 1712, man 1713, skeleton 1714, amazon 1611, amazon 1711, man 1812,
          goblin 1615, goblin 1813]
goals:
  - {name: The gates, for: west, hold: [1109, 1110], points: 2, each_turn: true, held_by: west}
  - {name: The village, for: east, exit: [0307, 0408]}
arrivals:
  - {side: east, turn: 2, units: [man, minotaur, minotaur], at: [1517, 1418, 1419]}
  - {side: west, turn: 7, units: [hero], at: [0204, 0304]}
