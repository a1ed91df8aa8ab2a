mythfire: battle 1
title: The Wedding Brawl
briefing: >-
  The Centaurs have drunk too deep at the wedding of Pirithous. They need no leader, and from two hexes away they
  shoot at no risk, but there are only four. Wait in the woods, where arrows go astray, then rush one of them with
  everything you have.
map: olympia
points: 20
west:
  name: Pirithous
  units: [man 0710, man 0712, hero 0611, man 0612, man 0711, amazon 0610, amazon 0511, man 0512, amazon 0510,
          amazon 0713]
east:
  name: Eurytion
  units: [centaur 1408, centaur 1410, centaur 1508, centaur 1509, man 1609]
