mythfire: tile 1
terrain:
  woods: [0103, 0203, 0204, 0304]
  hills: [0601, 0602]
rivers:
  - [N, 0400, 0401, 0402, 0403, 0503, 0604, 0704, SE]
