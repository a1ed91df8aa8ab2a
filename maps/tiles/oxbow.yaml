mythfire: tile 1
terrain:
  swamp: [0402, 0502]
  lake: [0304, 0405]
  woods: [0204, 0205, 0305]
rivers:
  - [N, 0400, 0300, 0301, 0302, 0403, 0503, 0603, 0702, 0701, NE]
