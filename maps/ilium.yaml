mythfire: map 1
title: The Walls of Ilium
tiles:
  - barrows 0001 facing NE
  - meadow 0002 facing S
  - olive-groves 0100 facing NE
  - plain 0101
  - twin-copses 0102 facing SE
  - pasture 0201 facing SW
  - foothills 0202 facing NW
terrain:
  city: [1310]
  town: [1009, 1010, 1011, 1108, 1111, 1208, 1212, 1307, 1312, 1408, 1412, 1508, 1511, 1609, 1610, 1611]
  village: [1209, 1211, 1409, 1411]
  hills: [1120, 1220]
  mountain: [0920, 1020, 1320]
  lake: [0007, 0014, 0105, 0106, 0107, 0108, 0112, 0113, 0114, 0115]
roads:
  - [0211, 0310, 0410, 0510, 0610, 0710, 0810, 0909, 1010, 1109, 1210, 1310, 1410, 1510, 1611, 1711, 1812, 1912, 2013, 2113]
