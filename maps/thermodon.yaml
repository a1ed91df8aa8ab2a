mythfire: map 1
title: The Meadows of the Thermodon
tiles:
  - meadow 0001 facing NE
  - olive-groves 0002 facing S
  - long-ridge 0100 facing SE
  - twin-copses 0101 facing NE
  - mere 0102 facing SW
  - pasture 0201 facing S
  - lone-hill 0202 facing NW
terrain:
  town: [1410, 1510]
  village: [1411]
