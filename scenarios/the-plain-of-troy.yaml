mythfire: battle 1
title: The Plain of Troy
briefing: >-
  The whole of both hosts, with the Scamander between them. The bridge scores every turn, and so does a footing in
  the marked wood on the far bank. Cross with wings and horse, then bring the heavy troops over. The higher score
  wins, unless a host breaks first. The gods will answer each side only once.
map: troy
points: 60
last_turn: 8
breaks_at: 80
west:
  name: Achilles
  units: [minotaur 1414, ogre 1415, giant 1416, man 1313, cyclops 1315, man 1316, man 1318, amazon 1319, centaur 1312,
          man on centaur1, unicorn 1212, amazon on unicorn1, harpy 1220, dragon 1219 flying, harpy 1218,
          pegasus 1118 flying, hero on pegasus1, minotaur 1417, ogre 1418, man 1314]
east:
  name: Hector
  units: [minotaur 2216, giant 2218, ogre 2219, man 2315, chimera 2316, man 2317, cyclops 2318, amazon 2319, man 2320,
          centaur 2321, man on centaur2, unicorn 2322, amazon on unicorn2, griffin 2413 flying, hippogriff 2415 flying,
          hero on hippogriff1, man 2414, minotaur 2217, minotaur 2220]
goals:
  - {name: The bridge, hold: [1817], points: 4, each_turn: true}
  - {name: Trojan bank, for: west, hold: [2023, 2024], points: 5, each_turn: true}
  - {name: Greek bank, for: east, hold: [1611, 1612], points: 5, each_turn: true}
