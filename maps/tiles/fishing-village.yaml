mythfire: tile 1
terrain:
  village: [0402]
  lake: [0303, 0304, 0403, 0404, 0503, 0504]
  swamp: [0203, 0204, 0405, 0603]
  woods: [0601, 0602]
roads:
  - [N, 0400, 0401, 0402]
