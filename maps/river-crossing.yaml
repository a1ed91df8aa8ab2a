mythfire: map 1
title: The Crossing of the Evenus
tiles:
  - wayside-village 0001 facing SE
  - lone-hill 0002
  - slow-river 0100
  - stone-bridge 0101
  - forest-river 0102
  - barrows 0201 facing NE
  - highway 0202 facing SE
