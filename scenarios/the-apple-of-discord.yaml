mythfire: battle 1
title: The Apple of Discord
briefing: >-
  Buy any army, and court three goddesses. Athena's hill and Hera's score every turn; Aphrodite pays more, but only
  to whoever holds the apple at the end. The higher score wins. A swift army can woo all three, and a strong one can
  keep what it takes.
map: olympia
points: 20
last_turn: 8
west: {}
east: {}
goals:
  - {name: Athena's hill, hold: [1203], points: 1, each_turn: true}
  - {name: The apple, hold: [1110], points: 5}
  - {name: Hera's hill, hold: [1018], points: 1, each_turn: true}
