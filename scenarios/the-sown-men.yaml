mythfire: battle 1
title: The Sown Men
briefing: >-
  The dragon's teeth are sprouting, and Cadmus has a lake at his back. Each unit that he gets away through the
  village scores its cost, but the spring scores for Ares every turn once he takes it. The higher score wins. Men and
  Amazons give ground before Skeletons, and whoever cannot retreat dies.
map: olympia
points: 20
last_turn: 10
first: west
terrain: {lake: [0508, 0509, 0510, 0608, 0609, 0610, 0611, 0709, 0710]}
west:
  name: Cadmus
  units: [ogre 0908, hero 0910, minotaur 0909, man 0911, amazon 0808, amazon 0809, man 0811, amazon 0711, man 0812,
          amazon 0807]
east:
  name: Ares
  units: [skeleton 1507, skeleton 1508, skeleton 1509, skeleton 1511, man 1608, minotaur 1510, man 1611, skeleton 1506,
          skeleton 1512]
goals:
  - {name: The village, for: west, exit: [1807]}
  - {name: The spring, for: east, hold: [0810], points: 4, each_turn: true}
arrivals:
  - {side: east, turn: 2, units: [man, 5 skeletons], at: [1105, 1106, 1205, 1207]}
  - {side: east, turn: 3, units: [man, griffin, 6 skeletons], at: [1013, 1014, 1113, 1114, 1213, 1214]}
