mythfire: tile 1
terrain:
  woods: [0201, 0202, 0301]
  rough: [0604, 0605]
