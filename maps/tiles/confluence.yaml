mythfire: tile 1
terrain:
  woods: [0201, 0202, 0301]
  hills: [0405, 0505]
  swamp: [0404]
rivers:
  - [N, 0400, 0401, 0402, 0403, 0303, 0204, 0104, SW]
  - [0403, 0503, 0604, 0704, SE]
