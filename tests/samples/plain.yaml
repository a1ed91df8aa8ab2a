mythfire: map 1
title: Seven clear tiles
tiles: [clear 0001, clear 0002, clear 0100, clear 0101, clear 0102, clear 0201, clear 0202]
sheets:
  clear: {}
