mythfire: tile 1
terrain:
  hills: [0203, 0303, 0304]
  woods: [0601, 0701]
roads:
  - [N, 0400, 0401, 0402, 0502, 0603, 0703, 0704, SE]
