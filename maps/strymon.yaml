mythfire: map 1
title: The Line of the Strymon
tiles:
  - market-town 0001
  - wooded-hills 0002 facing SE
  - twin-copses 0003 facing S
  - lakeside-road 0004 facing SE
  - long-ridge 0005 facing NW
  - forest-edge 0006
  - gorge 0100
  - stone-bridge 0101
  - forest-river 0102
  - long-lake 0103
  - bridge-town 0104
  - marsh-river 0105
  - slow-river 0106
  - oak-wood 0201 facing NW
  - hill-road 0202 facing NW
  - barrows 0203 facing NE
  - forest-road 0204 facing NE
  - olive-groves 0205 facing S
  - salt-marsh 0206 facing SW
