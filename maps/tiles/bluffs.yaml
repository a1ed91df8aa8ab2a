mythfire: tile 1
terrain:
  hills: [0302, 0402, 0403, 0404, 0502, 0503]
  mountain: [0303]
  rough: [0203, 0304]
rivers:
  - [N, 0400, 0401, 0501, 0602, 0603, 0703, 0704, SE]
