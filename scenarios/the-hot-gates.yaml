mythfire: battle 1
title: The Hot Gates
briefing: >-
  Theseus scores for every turn that he holds a gap two hexes wide, and Eurystheus for every unit that he marches off
  through the village behind. Minotaurs shrug off a short retreat, and the Cyclops throws over their heads. But a
  goat track crosses the mountains to the south, and more foes are coming.
map: hot-gates
points: 20
last_turn: 7
west:
  name: Theseus
  units: [minotaur 1010, minotaur 1011, hero 0910, amazon 0908, amazon 0909, man 0809, cyclops 0810, goblin 0911]
east:
  name: Eurystheus
  points: 30
  units: [ogre 1511, giant 1512, ogre 1513, skeleton 1611, man 1612, skeleton 1613, amazon 1510, amazon 1610, man 1712,
          goblin 1614, goblin 1713]
goals:
  - {name: The gates, for: west, hold: [1109, 1110], points: 3, each_turn: true, held_by: west}
  - {name: The village, for: east, exit: [0307, 0408]}
arrivals:
  - {side: east, turn: 2, units: [man, minotaur, minotaur], at: [1517, 1418, 1419]}
