mythfire: battle 1
title: The Wedding Brawl
briefing: >-
  The Centaurs have drunk too deep at the wedding of Pirithous. The wine scores every turn, the bride's house at the
  end, and a side that loses too many breaks. Centaurs need no leader and shoot at no risk, but arrows go astray in
  the woods. Rush one of them with everything you have.
map: olympia
points: 20
last_turn: 7
breaks_at: 75
west:
  name: Pirithous
  units: [hero 0612, hero 0711, man 0710, man 0712, man 0611, man 0713, man 0513, man 0414, amazon 0610, amazon 0511,
          amazon 0512, amazon 0613]
east:
  name: Eurytion
  units: [centaur 1608, centaur 1610, centaur 1707, centaur 1509, centaur 1609, man 1708, amazon 1607]
goals:
  - {name: The wine, hold: [0911], points: 2, each_turn: true}
  - {name: The bride, hold: [0414], points: 3, held_by: west}
