mythfire: tile 1
terrain:
  village: [0403]
  mountain: [0304, 0404, 0503, 0504, 0603]
  hills: [0204, 0303, 0405, 0502]
  rough: [0203, 0602]
roads:
  - [N, 0400, 0401, 0301, 0302, 0403]
