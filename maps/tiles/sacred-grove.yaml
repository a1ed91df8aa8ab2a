mythfire: tile 1
terrain:
  woods: [0204, 0301, 0302, 0303, 0304, 0401, 0501, 0502, 0503, 0602, 0603]
  lake: [0402]
  village: [0404]
