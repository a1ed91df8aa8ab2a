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
terrain:
  mountain: [1809, 1909, 1910]
roads:
  - [0509, 0610, 0710, 0810, 0909, 1010, 1110, 1210, 1310, 1410, 1510, 1610, 1710, 1810]
