mythfire: battle 1
title: The Two Bridges
briefing: >-
  Two bridges, far apart, score every turn, and the higher score wins. Each army holds one weakly and marches on the
  other in strength. Attack where you outnumber them, and delay where you do not. Replacements may enter anywhere
  along your edge, but they need a leader to march.
map: strymon
points: 40
replacements: true
last_turn: 9
first: east
west:
  name: Diomedes
  units: [minotaur 0808, ogre 0809, ogre 0810, amazon 0707, hero 0708, cyclops 0709, man 0710, unicorn 0609,
          goblin 0608, hydra 0931, minotaur 0830, amazon 0831, man 0730, man 0832]
east:
  name: Rhesus
  units: [hydra 1311, minotaur 1412, amazon 1411, man 1511, man 1410, minotaur 1428, giant 1429, minotaur 1431,
          amazon 1527, hero 1528, man 1530, unicorn 1529]
goals:
  - {name: North bridge, hold: [1110], points: 3, each_turn: true, held_by: east}
  - {name: South bridge, hold: [1131], points: 3, each_turn: true, held_by: west}
