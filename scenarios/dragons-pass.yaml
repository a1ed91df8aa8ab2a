mythfire: battle 1
title: Dragon's Pass
briefing: >-
  The road to the Golden Fleece runs through one narrow pass, and mountains are no wall to the Dragon that guards
  it. Jason's Cyclops can throw over the peaks, and his archers can reach the sky. Do not stand in file: dragon fire
  burns the hex behind as well.
map: high-pass
points: 20
west:
  name: Jason
  units: [man 0712, chimera 0812, cyclops 0711, unicorn 0709, amazon on unicorn1, amazon 0611, man 0612, man 0610]
east:
  name: Aeetes
  units: [man 1508, dragon 1507 flying, hydra 1409, goblin 1408, skeleton 1509, goblin 1510, harpy 1608, man 1610,
          harpy 1609]
