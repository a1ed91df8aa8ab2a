mythfire: tile 1
terrain:
  woods: [0204, 0205, 0300, 0301, 0304, 0401, 0602, 0603, 0702]
  village: [0403]
