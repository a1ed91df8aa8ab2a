mythfire: tile 1
terrain:
  lake: [0402, 0403, 0502, 0503]
  swamp: [0501, 0602, 0603]
  village: [0303]
roads:
  - [N, 0400, 0300, 0301, 0302, 0303, 0404, 0504, 0604, 0704, SE]
