mythfire: battle 1
title: Dragon's Pass
briefing: >-
  Jason wins if his Hero reaches the grove and leaves with the Golden Fleece. Until he forces the pass, it scores for
  Aeetes every turn. Mountains are no wall to the Dragon, but the Cyclops can throw over them. Do not stand in file:
  dragon fire burns the hex behind as well.
map: high-pass
points: 20
last_turn: 7
west:
  name: Jason
  units: [hero 0712, chimera 0812, cyclops 0711, unicorn 0709, amazon on unicorn1, amazon 0611, man 0610]
east:
  name: Aeetes
  units: [man 1508, dragon 1507 flying, hydra 1309, goblin 1408, skeleton 1509, harpy 1608, man 1410]
goals:
  - {name: The Fleece, for: west, exit: [1505, 1506], units: [hero1], wins: true}
  - {name: The pass, for: east, hold: [1110], points: 2, each_turn: true, held_by: east}
