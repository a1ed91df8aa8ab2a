# A diagram of the rulebook. It shows the position before the last order, and what that order involves.
mythfire: battle 1
map: {tiles: [plain 0000]}
first: east
last_turn: 5
west: {units: [man 0303]}
east: {units: [harpy 0502, ogre 0604]}
goals:
  - {name: The shrine, hold: [0302, 0303, 0402, 0403, 0404, 0502, 0503], points: 5, held_by: east}
orders: [end, end, end, end]
