mythfire: battle 1
title: Seven against Thebes
briefing: >-
  Seven champions march on Thebes. Two gates and the citadel score for whoever holds them at the end, and the higher
  score is king. Walls worsen an attacker's odds, but the Cyclops batters them from afar at no risk, so the garrison
  must sally. Both brothers get fresh troops every turn.
map: thebes
points: 30
replacements: true
last_turn: 8
west:
  name: Polynices
  units: [hero 0510, hero 0511, giant 0610, cyclops 0409, ogre 0509, minotaur 0611, amazon 0411]
east:
  name: Eteocles
  points: 20
  units: [minotaur 1010, chimera 1109, hero 1110, unicorn 1111, amazon 1210, amazon 1211, man 1309, man 1011,
          skeleton 1310, man 1311]
goals:
  - {name: Ogygian gate, hold: [1109], points: 4, held_by: east}
  - {name: The citadel, hold: [1110], points: 10, held_by: east}
  - {name: Electran gate, hold: [1111], points: 4, held_by: east}
