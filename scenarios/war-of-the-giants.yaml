mythfire: battle 1
title: War of the Giants
briefing: >-
  The Giants win if they hold Olympus as a turn ends. Failing that, the higher score wins, and Zeus scores for every turn
  that he keeps the pass, and for slaying Porphyrion. His Rocs cannot seize anything as small as the Amazons who
  shoot at them. The gods need a mortal's help, and Heracles is on his way.
map: othrys
points: 40
last_turn: 8
terrain: {mountain: [1211, 1212, 1311]}
west:
  name: Zeus
  units: [amazon 1517, minotaur 1618, man 1518, roc 1415, dragon 1414 flying, roc 1416, man 1315, man 1417]
east:
  name: Porphyrion
  units: [giant 2215, giant 2214, giant 2216, amazon 2313, man 2314, amazon 2315, cyclops 2316, man 2317, amazon 2415,
          man 2414, amazon 2416, goblin 2217, goblin 2213, goblin 2218]
goals:
  - {name: Olympus, for: east, hold: [1312], each_turn: true, wins: true}
  - {name: The pass, for: west, hold: [1817], points: 2, each_turn: true, held_by: west}
  - {name: Porphyrion, for: west, slay: [giant1], points: 3}
arrivals:
  - {side: west, turn: 3, units: [hero, minotaur, goblin], at: [1020, 1021, 1119]}
