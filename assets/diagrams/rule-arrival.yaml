# A diagram of the rulebook. It shows the position before the last order, and what that order involves.
mythfire: battle 1
map: {tiles: [plain 0000]}
first: west
terrain: {lake: [0402, 0502]}
west: {units: [man 0103]}
east: {units: [giant 0403]}
arrivals:
  - {side: west, turn: 1, units: [ogre], at: [0403]}
orders: [enter ogre1 0303]
