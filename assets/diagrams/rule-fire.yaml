# A diagram of the rulebook. It shows the position before the last order, and what that order involves.
mythfire: battle 1
map: {tiles: [plain 0000]}
first: west
west: {units: [dragon 0302, goblin 0503]}
east: {units: [ogre 0403]}
orders: [end, attack ogre1 with dragon1]
