mythfire: tile 1
terrain:
  mountain: [0501, 0502, 0601]
  hills: [0304, 0404, 0500, 0602]
  rough: [0303, 0504]
roads:
  - [N, 0400, 0401, 0402, 0403, 0503, 0603, 0702, 0701, NE]
