mythfire: tile 1
terrain:
  village: [0403]
  hills: [0103, 0202, 0203]
  woods: [0504, 0604]
roads:
  - [N, 0400, 0401, 0402, 0403, 0404, 0405, 0406, S]
  - [0403, 0502, 0602, 0701, NE]
