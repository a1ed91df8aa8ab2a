mythfire: tile 1
terrain:
  lake: [0503]
  woods: [0502, 0602, 0603]
  rough: [0104, 0204]
