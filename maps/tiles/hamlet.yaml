mythfire: tile 1
terrain:
  village: [0303, 0403]
  woods: [0504, 0505, 0604]
  rough: [0201, 0202]
roads:
  - [N, 0400, 0401, 0501, 0502, 0403]
