mythfire: map 1
title: Open Plain
tiles: [
  plain 0001, plain 0002,
  plain 0100, plain 0101, plain 0102,
  plain 0201, plain 0202,
  ]
