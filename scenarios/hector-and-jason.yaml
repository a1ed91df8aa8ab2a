mythfire: battle 1
title: Hector and Jason
briefing: >-
  Hector's Hero, Men, Minotaurs and Ogres meet Jason's Goblins, Skeletons, Cyclops and Roc, to the death. Hector has
  more, but nothing that can strike the Roc. It cannot seize a Man, and it seldom stirs once Jason is dead. A battle
  that neither can finish is decided on points.
map: olympia
points: 20
quiet_turns: 4
west:
  name: Hector
  points: 30
  units: [hero 0611, man 0610, man 0613, man 0612, man 0609, man 0510, man 0511, man 0512, man 0709, minotaur 0710,
          minotaur 0713, ogre 0711, ogre 0712, ogre 0811]
east:
  name: Jason
  units: [hero 1609, cyclops 1608, roc 1610, goblin 1407, goblin 1410, goblin 1506, goblin 1510, goblin 1511,
          goblin 1607, skeleton 1408, skeleton 1409, skeleton 1507, skeleton 1508, skeleton 1509]
