mythfire: battle 1
title: The Wooden Horse
briefing: >-
  The horse has opened inside the walls, the Greeks are running up from the ships, and Troy is only now waking. The
  citadel scores at the end, and the higher score wins. Troy also scores if Aeneas, its Hero, and the Man who is his
  father escape to Mount Ida, but then the city must do without them.
map: ilium
points: 30
last_turn: 7
first: west
west:
  name: Odysseus
  units: [hero 1109, man 1010, man 1110, minotaur 1009]
east:
  name: Priam
  units: [hero 1410, man 1510, man 1310, amazon 1409, man 1611, minotaur 1411]
goals:
  - {name: The citadel, hold: [1310], points: 9, held_by: east}
  - {name: Mount Ida, for: east, exit: [1120, 1220], units: [hero2, man3], points: 9}
arrivals:
  - {side: west, turn: 1, units: [2 men, ogre, minotaur, unicorn, cyclops, 2 amazons, goblin],
     at: [0309, 0310, 0311, 0312, 0410, 0411, 0412]}
  - {side: east, turn: 2, units: [man, minotaur, 2 amazons], at: [1408, 1508, 1609]}
  - {side: east, turn: 4, units: [man, ogre, chimera, unicorn], at: [1610, 1611, 1511]}
