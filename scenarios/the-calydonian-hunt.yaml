mythfire: battle 1
title: The Calydonian Hunt
briefing: >-
  Amazons shoot from the saddle, and a Unicorn runs eight hexes, but neither leads the other: the mounted captains
  must keep up. Among trees the riders are slow and their arrows weak. Draw the beasts into the clearings; if you
  are the beasts, stay out of them.
map: calydon
points: 30
west:
  name: Atalanta
  points: 40
  units: [unicorn 1315, amazon on unicorn1, centaur 1316, hero on centaur1, unicorn 1317, amazon on unicorn2,
          unicorn 1318, amazon on unicorn3, pegasus 1215, man on pegasus1, man 1216, centaur 1218, man on centaur2,
          man 1217, man 1115, man 1116]
east:
  name: Artemis
  units: [goblin 2213, ogre 2214, chimera 2215, man 2314, giant 2315, man 2316, chimera 2317, minotaur 2414, roc 2415,
          man 2416]
