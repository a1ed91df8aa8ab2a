mythfire: tile 1
terrain:
  woods: [0200, 0201, N1]
  mountain: [0605]
roads:
  - [N, 0400, 0401, 0402, 0403, 0404, 0405, 0406, S]
rivers:
  - [NW, 0101, 0202, 0302, 0403, 0503, 0604, 0704, SE]
