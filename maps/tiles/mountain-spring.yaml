mythfire: tile 1
terrain:
  mountain: [0304, 0404, 0503, 0504]
  hills: [0204, 0303, 0405, 0502, 0603, 0604]
  woods: [0201, 0202]
rivers:
  - [N, 0400, 0401, 0301, 0302, 0403]
