mythfire: battle 1
title: Ambush at the ford
briefing: Hold the road.
map: plain.yaml
tables: tables.yaml
terrain: {woods: [1109, 1209], river: [1110]}
roads: [[1010, 1110, 1210]]
points: 20
replacements: true
quiet_turns: 9
last_turn: 12
first: west
seed: 7
west:
  name: Hector
  units: [hero 0910, centaur 0911, amazon on centaur1, dragon 0810 flying, giant 0207]
east:
  name: Jason
  points: 30
  units: [ogre 1310, man 1311, harpy 1410, icarus 1610 landed]
orders:
  - walk hero1 1210
  - end
  - attack ogre1 with hero1 rolls 2 4
