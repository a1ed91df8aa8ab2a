mythfire: tile 1
terrain:
  rough: [0102, 0202, 0203, 0302, 0303, 0504, 0505, 0605]
  hills: [0501, 0601]
