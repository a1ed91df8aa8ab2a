# A diagram of the rulebook. It shows the position before the last order, and what that order involves.
mythfire: battle 1
map: {tiles: [plain 0000]}
first: west
terrain: {lake: [0503, 0504]}
tables:  # Of its own, so that the attack gives DR2 however the standard ones are tuned.
  creatures:
    giant: {cost: 1, size: large, defense: 1, walk: 1, attacks: [{strength: 1}]}
    minotaur: {cost: 1, size: medium, defense: 1, walk: 1}
  combat: {-1: [DR2, DR2, DR2, DR2, DR2, DR2], 1: [DR2, DR2, DR2, DR2, DR2, DR2]}
  terrain: {clear: {cost: 1}, lake: {}}
west: {units: [giant 0302]}
east: {units: [minotaur 0403]}
orders: [end, attack minotaur1 with giant1, retreat minotaur1 0602]
