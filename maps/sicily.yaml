mythfire: map 1
title: The Pastures of Etna
tiles:
  - olive-groves 0001 facing SE
  - meadow 0002 facing S
  - lone-peak 0100
  - pasture 0101
  - stony-field 0102 facing NE
  - crags 0201 facing SW
  - barrows 0202 facing NW
terrain:
  village: [1110]
