mythfire: map 1
title: The Hot Gates
tiles:
  - wayside-village 0001 facing SE
  - foothills 0002 facing S
  - great-lake 0100 facing SE
  - highway 0101 facing SE
  - mountain-wall 0102 facing S
  - salt-marsh 0201 facing NE
  - road-bend 0202 facing NW
terrain:
  lake: [0703, 0802, 0803, 0804, 0805, 0900, 0901, 0902, 0903, 0904, 0905, 0906, 1001, 1002, 1005, 1006, 1007,
         1008, 1100, 1101, 1105, 1106, 1107, 1108, 1201, 1202, 1205, 1206, 1207, 1208, 1300, 1301, 1302, 1303,
         1304, 1305, 1306, 1402, 1403, 1404, 1405, 1503]
  swamp: [0704, 0806, 0907, 1009, 1209, 1307, 1308, 1406]
  mountain: [1012, 1013, 1014, 1111, 1112, 1113, 1114, 1115, 1212, 1213, 1214, 1215]
  rough: [1018, 1117, 1218]
  hills: [0912, 0913, 1011, 1312, 1313]
