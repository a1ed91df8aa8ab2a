mythfire: map 1
title: The Springs of Lerna
tiles:
  - stony-field 0001 facing NE
  - reed-beds 0002 facing SE
  - mere 0100 facing S
  - river-island 0101
  - marsh-river 0102
  - drowned-wood 0201 facing NW
  - salt-marsh 0202 facing S
