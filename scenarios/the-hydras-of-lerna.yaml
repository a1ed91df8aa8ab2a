mythfire: battle 1
title: The Hydras of Lerna
briefing: >-
  Slay both Hydras and the day is yours. Failing that the higher score wins, and the spring scores for Echidna every
  turn until you take it. A Hydra can turn all its heads on a large foe, but only one on a small one, so the Ogre is
  its favorite meal. Shoot from the bank, and strike when one is wading.
map: lerna
points: 20
last_turn: 9
west:
  name: Iolaus
  units: [hero 0610, ogre 0510, minotaur 0611, amazon 0509, amazon 0410, amazon 0411, centaur 0409, goblin 0609]
east:
  name: Echidna
  units: [hydra 1010, hydra 1211, skeleton 1109, skeleton 1111, man 1210, man 1410, harpy 1409, harpy 1411,
          goblin 1510, goblin 1509]
goals:
  - {name: The Hydras, for: west, slay: [hydra1, hydra2], wins: true}
  - {name: The spring, for: east, hold: [1110], points: 1, each_turn: true, held_by: east}
