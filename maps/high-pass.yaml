mythfire: map 1
title: The Gates of Colchis
tiles:
  - forest-edge 0001 facing NE
  - wayside-village 0002 facing NE
  - goat-track 0100
  - mountain-pass 0101 facing NE
  - tarn 0102
  - road-bend 0201 facing SW
  - wooded-hills 0202 facing SE
terrain:
  mountain: [1107, 1114, 1214]
  hills: [1014, 1314, 1307]
