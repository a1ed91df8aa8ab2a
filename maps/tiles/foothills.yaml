mythfire: tile 1
terrain:
  hills: [0101, 0102, 0201, 0202, 0301, 0404, 0405, 0504, 0505, 0602, 0702]
  rough: [0203, 0302, 0304]
  mountain: [0200, NW2]
