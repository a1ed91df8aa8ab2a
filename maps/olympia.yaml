mythfire: map 1
title: The Fields of Olympia
tiles:
  - pasture 0001 facing SE
  - woodcutters-road 0002 facing NW
  - wooded-hills 0100
  - highway 0101 facing NE
  - wooded-hills 0102 facing S
  - woodcutters-road 0201 facing SE
  - pasture 0202 facing NW
