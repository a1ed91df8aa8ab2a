mythfire: tile 1
terrain:
  lake: [0403, 0503]
  mountain: [0302, 0401, 0402, 0502]
  hills: [0202, 0203, 0301, 0501, 0602, 0603]
  woods: [0304, 0404, 0504]
