mythfire: battle 1
title: War of the Giants
briefing: >-
  No Giant can strike at the sky, so a Roc attacks one at no risk, and it may hover over the peaks where no walker
  can follow. But a Roc cannot seize anything as small as the Amazons who guard them. The battle turns on whether
  those archers live.
map: othrys
points: 40
west:
  name: Zeus
  units: [amazon 1317, minotaur 1318, minotaur 1319, man 1219, roc 1213, dragon 1214 flying, roc 1215, hero 1218,
          man 1115]
east:
  name: Porphyrion
  units: [goblin 2213, giant 2214, giant 2215, giant 2216, goblin 2218, amazon 2312, man 2313, amazon 2314,
          cyclops 2315, amazon 2316, man 2317, goblin 2413, amazon 2414, man 2415, amazon 2416, amazon 2417,
          goblin 2418, man 2514, amazon 2516, goblin 2217]
