# A diagram of the rulebook. It shows the position before the last order, and what that order involves.
mythfire: battle 1
map: {tiles: [plain 0000]}
first: west
terrain: {lake: [0503, 0504]}
west: {units: [giant 0302]}
east: {units: [minotaur 0403]}
orders: [end, attack minotaur1 with giant1 rolls 3, retreat minotaur1 0602]
