mythfire: battle 1
title: The Hot Gates
briefing: >-
  Twenty points against thirty, in a gap two hexes wide. Minotaurs shrug off a short retreat, and the Cyclops throws
  over their heads. After ten turns the side that has lost less wins. But a goat track crosses the mountains to the
  south, and Eurystheus has troops to spare.
map: hot-gates
points: 20
last_turn: 10
west:
  name: Theseus
  units: [minotaur 1010, minotaur 1011, hydra 0910, amazon 0908, amazon 0909, man 0809, cyclops 0810, goblin 0911]
east:
  name: Eurystheus
  points: 30
  units: [ogre 1511, giant 1512, ogre 1513, skeleton 1611, man 1612, skeleton 1613, skeleton 1614, harpy 1710, man 1712,
          man 1713, harpy 1714, goblin 1515, goblin 1516, goblin 1615, centaur 1616, man on centaur1, goblin 1714]
