mythfire: battle 1
title: The Wedding Brawl
briefing: >-
  The Centaurs have drunk too deep at the wedding of Pirithous. The wine scores every turn and the bride at the end;
  win on score, or break the other side. Centaurs need no leader and shoot at no risk, but arrows go astray in the
  woods. Rush one of them with everything you have.
map: olympia
points: 20
last_turn: 7
breaks_at: 75
west:
  name: Pirithous
  units: [hero 0414, hero 0513, man 0412, man 0413, man 0512, man 0514, man 0613, man 0614, man 0313, man 0415,
          man 0314, amazon 0511, amazon 0612]
east:
  name: Eurytion
  points: 30
  units: [centaur 1708, centaur 1610, centaur 1707, centaur 1608, centaur 1609, centaur 1607, centaur 1709, man 1808]
goals:
  - {name: The wine, hold: [1011], points: 2, each_turn: true}
  - {name: The bride, hold: [0414], points: 3, held_by: west}
