mythfire: map 1
title: The Banks of the Styx
tiles:
  - badlands 0001 facing NE
  - barrows 0002 facing SE
  - gorge 0100
  - slow-river 0101
  - marsh-river 0102
  - crags 0201 facing NW
  - stony-field 0202 facing S
