mythfire: battle 1
title: The boar and the ships
author: Atalanta
map: plain.yaml
tables: tables.yaml
last_turn: 8
breaks_at: 75
first: west
seed: 7
west: {units: [hero 0910, man 0911], seat_until: {1: easy}}
east: {units: [hero 1410, ogre 1310]}
goals:
  - {name: The bridge, hold: [1110, 1111], points: 2, each_turn: true, held_by: east}
  - {name: The boar, for: west, slay: [ogre1], wins: true}
  - {name: The leader, for: east, slay: [leader], points: 4.5}
  - {name: The ships, for: east, exit: [2007, 2008], units: [hero2], points: 10}
arrivals:
  - {side: east, turn: 4, units: [ogre, 2 men], at: [2007, 2008]}
taken_up: [1]
orders:
  - walk hero1 1110
  - end
