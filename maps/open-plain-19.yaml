mythfire: map 1
title: Wide Plain
tiles: [
  plain 0001, plain 0002, plain 0003,
  plain 0100, plain 0101, plain 0102, plain 0103,
  plain 0200, plain 0201, plain 0202, plain 0203, plain 0204,
  plain 0300, plain 0301, plain 0302, plain 0303,
  plain 0401, plain 0402, plain 0403,
  ]
