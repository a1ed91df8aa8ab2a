mythfire: tile 1
terrain:
  town: [0403]
  hills: [0302, 0303, 0401, 0402, 0501, 0502, 0503]
  rough: [0204, 0304]
  woods: [0604, 0605, 0704]
