mythfire: battle 1
title: Wings over the Marsh
briefing: >-
  The causeway and two islands score every turn, and the higher score wins. Whatever is caught in the swamp is easy
  prey. Wings care nothing for mud, and only an attack marked A can touch them in the air, but they must land to take
  a place. Hunt down the archers first.
map: stymphalian-marsh
points: 20
last_turn: 7
first: west
terrain: {woods: [1114], swamp: [1214]}
west:
  name: Bellerophon
  units: [pegasus 0608 flying, man on pegasus1, griffin 0610, icarus 0509, centaur 0710, amazon on centaur1, man 0709,
          amazon 0609, amazon 0510, man 0611]
east:
  name: Perseus
  units: [hippogriff 1613 flying, hero on hippogriff1, roc 1611, amazon 1412, man 1411, man 1413, goblin 1512]
goals:
  - {name: Heron isle, hold: [1005], points: 1, each_turn: true}
  - {name: The causeway, hold: [1110], points: 2, each_turn: true}
  - {name: Willow isle, hold: [1114], points: 1, each_turn: true}
