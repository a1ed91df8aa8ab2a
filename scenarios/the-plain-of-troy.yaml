mythfire: battle 1
title: The Plain of Troy
briefing: >-
  The whole of both hosts, with the Scamander between them. The line is too long for one leader, and the river too
  dangerous to wade under attack. Win a footing on the far bank with wings and horse, then bring the heavy troops
  over. The gods will answer each side only once.
map: troy
points: 60
west:
  name: Achilles
  units: [minotaur 1414, ogre 1415, giant 1416, man 1313, cyclops 1315, man 1316, man 1318, amazon 1319, centaur 1310,
          man on centaur1, unicorn 1210, amazon on unicorn1, harpy 1220, dragon 1221 flying, harpy 1222,
          pegasus 1120 flying, hero on pegasus1]
east:
  name: Hector
  units: [minotaur 2216, giant 2218, ogre 2219, man 2315, chimera 2316, man 2317, cyclops 2318, amazon 2319, man 2320,
          centaur 2323, man on centaur2, unicorn 2324, amazon on unicorn2, griffin 2414 flying, hippogriff 2512 flying,
          hero on hippogriff1, icarus 2513]
