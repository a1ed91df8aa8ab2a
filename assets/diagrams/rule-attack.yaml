# A diagram of the rulebook. It shows the position before the last order, and what that order involves.
mythfire: battle 1
map: {tiles: [plain 0000]}
first: west
west: {units: [ogre 0303, minotaur 0402, amazon 0405]}
east: {units: [ogre 0403]}
orders: [end, attack ogre2 with ogre1 minotaur1 amazon1]
