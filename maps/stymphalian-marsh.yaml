mythfire: map 1
title: The Stymphalian Marsh
tiles:
  - woodcutters-road 0001 facing SE
  - mere 0002 facing SW
  - drowned-wood 0100
  - causeway 0101 facing SE
  - fen 0102 facing NE
  - great-lake 0201 facing SE
  - hamlet 0202 facing NW
terrain:
  swamp: [1106, 1107, 1207, 1113, 1114, 1014]
  woods: [0711, 0712, 1509, 1510]
