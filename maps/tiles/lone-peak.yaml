mythfire: tile 1
terrain:
  mountain: [0303, 0402, 0403, 0503]
  hills: [0203, 0302, 0304, 0401, 0404, 0502]
  woods: [0504, 0603, 0604]
