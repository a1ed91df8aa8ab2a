mythfire: battle 1
title: The Two Bridges
briefing: >-
  Two bridges, twenty hexes apart, and each army is strong at one and weak at the other. Attack where you outnumber
  them, and delay where you do not. Replacements may enter anywhere along your edge, but they need a leader to
  march. Night falls after turn 14.
map: strymon
points: 40
replacements: true
last_turn: 14
west:
  name: Diomedes
  units: [minotaur 0808, ogre 0809, ogre 0810, amazon 0707, hero 0708, cyclops 0709, man 0710, hydra 0829,
          minotaur 0830, amazon 0728, man 0729, hydra 0831]
east:
  name: Rhesus
  units: [hydra 1411, minotaur 1412, amazon 1510, man 1511, skeleton 1512, minotaur 1428, giant 1429, minotaur 1431,
          amazon 1527, hero 1528, man 1530, centaur 1629, unicorn 1630]
