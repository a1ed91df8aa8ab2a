mythfire: battle 1
title: Wings of Wax
briefing: >-
  Minos holds an island, and whoever wades out to it is easy to kill. Daedalus can fly over it, but an Icarus aloft
  commands only winged creatures. To fight, or to lead the rest, he must land, and then he never flies again. Choose
  the moment well.
map: lerna
points: 20
west:
  name: Daedalus
  units: [centaur 0509, minotaur 0510, amazon 0511, man 0409, man 0410, harpy 0506, griffin 0507 flying, harpy 0508,
          icarus 0407]
east:
  name: Minos
  units: [minotaur 1010, minotaur 1011, amazon 1109, man 1110, amazon 1111, man 1210, giant 1211, man 1410, man 1411]
