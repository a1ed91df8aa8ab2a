mythfire: tile 1
terrain:
  city: [0403, 0404]
  town: [0402, 0502]
  hills: [0303, 0304, 0405, 0503, 0504]
  rough: [0204, 0604]
roads:
  - [N, 0400, 0401, 0402, 0403]
