mythfire: map 1
title: Two Bridges
tiles:
  - tile.yaml 0000
  - tile.yaml 0001 facing S
  - knoll 0100 facing NE
sheets:
  knoll:
    terrain: {hills: [0403, 0402]}
terrain:
  village: [0305]
roads:
  - [0305, 0405]
west:
  edge: [0003, 0010]
  zone: [0003, 0010, 0103]
