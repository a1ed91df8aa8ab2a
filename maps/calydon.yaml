mythfire: map 1
title: The Forest of Calydon
tiles:
  - wayside-village 0001 facing SE
  - forest-edge 0002 facing SE
  - meadow 0003 facing S
  - deep-forest 0100 facing SE
  - forest-ride 0101 facing SE
  - glade 0102 facing SW
  - oak-wood 0103 facing NW
  - wooded-hills 0200 facing SW
  - forest-edge 0201 facing S
  - woodcutters-road 0202 facing NW
  - forest-spring 0203 facing SE
  - deep-forest 0204 facing SW
  - sacred-grove 0300
  - forest-road 0301 facing NE
  - glade 0302 facing NE
  - wooded-bend 0303 facing S
  - road-bend 0401 facing SE
  - forest-edge 0402 facing SW
  - twin-copses 0403 facing NW
