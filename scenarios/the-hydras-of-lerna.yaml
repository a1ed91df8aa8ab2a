mythfire: battle 1
title: The Hydras of Lerna
briefing: >-
  A Hydra can turn all five heads on a large foe, but only one on a small one. So the Ogre, your strongest arm, is
  also their favorite meal. Send the small ones in first, and strike when a Hydra is wading.
map: lerna
points: 10
west:
  name: Iolaus
  units: [amazon 0609, man 0610, ogre 0510, amazon 0611, man 0509, man 0511]
east:
  name: Echidna
  units: [skeleton 1209, hydra 1210, hydra 1211, man 1410, harpy 1509, harpy 1510]
