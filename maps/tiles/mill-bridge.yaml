mythfire: tile 1
terrain:
  village: [0303]
  woods: [0201, 0202, 0301]
  swamp: [0404, 0504]
roads:
  - [NE, 0701, 0602, 0502, 0403, 0303, 0204, 0104, SW]
rivers:
  - [N, 0400, 0401, 0402, 0403, 0503, 0604, 0704, SE]
