mythfire: tile 1
terrain:
  woods: [0102, 0201, 0202, 0301, 0504, 0604, 0605, 0703]
