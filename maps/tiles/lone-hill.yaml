mythfire: tile 1
terrain:
  hills: [0402, 0403, 0502, 0503]
  woods: [0204, 0205]
