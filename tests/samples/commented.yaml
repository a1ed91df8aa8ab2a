mythfire: battle 1
author: Ἄννα
title: A short lesson
map: plain.yaml
tables: tables.yaml
first: west
west: {units: [hero 1107]}
east: {units: [ogre 1111]}
comments:
  - {order: 0, text: "Watch the Hero, and the hex south of him."}
  - order: 1
    text: Now the Ogre cannot slip past.
    arrows: [1107 to 1110, 1111]
orders:
  - walk hero1 1110
  - resign east
