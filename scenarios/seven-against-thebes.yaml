mythfire: battle 1
title: Seven against Thebes
briefing: >-
  The town walls cost an attacker one column, and the citadel two. A Cyclops can batter them from three hexes at no
  risk, but cannot hit what stands next to it, so the garrison must sally. Both brothers get fresh troops every
  turn; after twelve, the one who has lost less is king.
map: thebes
points: 30
replacements: true
last_turn: 12
west:
  name: Polynices
  units: [man 0509, hero 0510, minotaur 0511, cyclops 0409, cyclops 0410, amazon 0309, man 0311, skeleton 0512]
east:
  name: Eteocles
  units: [minotaur 1010, chimera 1109, hero 1110, unicorn 1111, amazon 1210, amazon 1211, man 1309, griffin 1310,
          man 1311, man 1011]
