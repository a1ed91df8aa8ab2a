mythfire: map 1
title: The Passes of Othrys
tiles:
  - forest-edge 0001 facing NE
  - barrows 0002 facing SE
  - wayside-village 0003 facing NE
  - mountain-spur 0100 facing S
  - moor 0101 facing S
  - forest-road 0102 facing NE
  - wooded-hills 0103 facing NW
  - mountain-wall 0200 facing SW
  - goat-track 0201 facing NW
  - mountain-pass 0202 facing NE
  - tarn 0203 facing NE
  - goat-track 0204 facing SE
  - crags 0300
  - walled-town 0301 facing NE
  - horseshoe-hills 0302 facing NE
  - badlands 0303 facing S
  - road-bend 0401 facing SE
  - lone-hill 0402 facing SW
  - foothills 0403 facing NW
