# A diagram of the rulebook. It shows the position before the last order, and what that order involves.
mythfire: battle 1
map: {tiles: [plain 0000]}
first: west
west: {units: [man 0103, minotaur 0302, ogre 0603]}
east: {units: [goblin 0600]}
orders: [end]
