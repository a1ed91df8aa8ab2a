mythfire: map 1
title: The Plain of Troy
tiles:
  - salt-marsh 0001 facing NE
  - fishing-village 0002 facing NE
  - pasture 0003 facing S
  - barrows 0100 facing SE
  - road-bend 0101 facing SE
  - lone-hill 0102 facing SW
  - twin-copses 0103 facing NE
  - marsh-river 0200
  - slow-river 0201
  - stone-bridge 0202
  - west-fork 0203 facing S
  - forest-river 0204
  - meadow 0300
  - olive-groves 0301 facing NE
  - hilltop-town 0302 facing NW
  - mountain-spring 0303 facing NW
  - long-ridge 0401 facing S
  - acropolis 0402 facing SW
  - wooded-hills 0403 facing NW
