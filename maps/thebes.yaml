mythfire: map 1
title: Seven-Gated Thebes
tiles:
  - hill-road 0001
  - wayside-village 0002 facing NE
  - olive-groves 0100 facing SE
  - crossroads-city 0101
  - long-ridge 0102 facing SE
  - forest-road 0201 facing NE
  - lakeside-road 0202 facing S
