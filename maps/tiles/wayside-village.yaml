mythfire: tile 1
terrain:
  village: [0502, 0503]
  woods: [0202, 0203, 0302]
  rough: [0604, 0605]
roads:
  - [N, 0400, 0401, 0501, 0502, 0503, 0404, 0405, 0406, S]
