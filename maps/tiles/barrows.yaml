mythfire: tile 1
terrain:
  hills: [0202, 0302, 0501, 0504, 0505]
  rough: [0604]
