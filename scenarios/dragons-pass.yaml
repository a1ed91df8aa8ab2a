mythfire: battle 1
title: Dragon's Pass
briefing: >-
  Jason wins if his Hero reaches the grove and makes off with the Fleece. Until he forces the pass, it scores for
  Aeetes, and the bronze bulls are coming. The Cyclops can throw over the peaks. Do not stand in file: dragon fire
  burns the hex behind as well.
map: high-pass
points: 20
last_turn: 8
terrain: {mountain: [1103, 1118, 1119, 1120], woods: [1407, 1408]}
west:
  name: Jason
  units: [hero 0613, chimera 0712, cyclops 0612, unicorn 0610, amazon on unicorn1, man 0611, amazon 0711]
east:
  name: Aeetes
  points: 30
  units: [man 1508, dragon 1507 flying, hydra 1409, goblin 1408, skeleton 1509, harpy 1608, man 1510]
goals:
  - {name: The Fleece, for: west, exit: [1407, 1408], units: [hero1], wins: true}
  - {name: The pass, for: east, hold: [1110], points: 2, each_turn: true, held_by: east}
arrivals:
  - {side: east, turn: 5, units: [2 men, 2 minotaurs, 4 skeletons], at: [1804, 1904, 2004, 2005, 2105]}
