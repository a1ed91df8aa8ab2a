mythfire: battle 1
title: Hector and Jason
briefing: >-
  Hector's Hero, Men, Minotaurs and Ogres meet Jason's Goblins, Skeletons, Cyclops and Roc, to the death. Hector has
  more, but nothing that can strike the Roc. It cannot seize a Man, and it seldom stirs once Jason's Men are dead. A
  battle that neither can finish is decided on points.
map: olympia
points: 20
quiet_turns: 4
west:
  name: Hector
  points: 30
  units: [hero 0611, man 0610, man 0613, minotaur 0710, minotaur 0713, ogre 0711, ogre 0712, man 0612, man 0609,
          man 0510, man 0511, man 0512, man 0709]
east:
  name: Jason
  units: [man 1609, man 1709, man 1708, man 1710, cyclops 1608, roc 1610, goblin 1407, goblin 1410, skeleton 1408,
          skeleton 1409, goblin 1506, goblin 1510, skeleton 1507, skeleton 1508, goblin 1511, goblin 1607,
          skeleton 1509]
