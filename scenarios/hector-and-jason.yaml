mythfire: battle 1
title: Hector and Jason
briefing: >-
  A Hero, Men, Minotaurs and Ogres against Goblins, Skeletons, a Cyclops and a Roc, to the death. Nothing of Hector's
  can strike the Roc, but it cannot seize a Man, and it seldom stirs without a leader. If the killing stops, the side
  that has lost less wins.
map: olympia
points: 20
quiet_turns: 4
west:
  name: Hector
  points: 30
  units: [hero 0611, man 0610, man 0613, man 0612, man 0609, man 0510, minotaur 0710, minotaur 0713, minotaur 0709,
          ogre 0711, ogre 0712, ogre 0811]
east:
  name: Jason
  units: [hero 1609, cyclops 1608, roc 1610, goblin 1407, goblin 1410, goblin 1506, goblin 1510, goblin 1511,
          goblin 1607, skeleton 1408, skeleton 1409, skeleton 1507, skeleton 1508, skeleton 1509]
