mythfire: battle 1
title: The Girdle of Hippolyta
briefing: >-
  Buy any army for Heracles, and be quick: the queen's riders are coming home. Each side scores for slaying the
  other's leader, and for holding Themiscyra at the end. The higher score wins. Amazons need no leader and shoot from
  afar, but fall to the first blow.
map: thermodon
points: 20
last_turn: 9
west:
  name: Heracles
east:
  name: Hippolyta
  units: [hero 1410, amazon 1510, amazon 1411, amazon 1309, amazon 1310, man 1511]
goals:
  - {name: The queen, for: west, slay: [leader], points: 4}
  - {name: The raider, for: east, slay: [leader], points: 4}
  - {name: Themiscyra, hold: [1410, 1510], points: 5, held_by: east}
arrivals:
  - {side: east, turn: 4, units: [unicorn, unicorn, amazon, man, goblin]}
