mythfire: muster 1
terms:
  west: ''
  east: ''
  west_points: 20
  east_points: 20
  replacements: false
  last_turn: 0
  tables: ''
  map: ''
  theme: mixed
  tiles: 7
  fair: true
  field_seed: 1
side: east
deploying: false
scenario: false
west:
  army: {amazon: 3, hippogriff: 1, man: 1, hero: 1, skeleton: 1, pegasus: 1, goblin: 2, harpy: 1, griffin: 1}
  placed:
    - hippogriff 0107
    - hero on hippogriff1
    - man 0108
    - griffin 0308
    - pegasus 0309
    - amazon on pegasus1
    - skeleton 0310
    - goblin 0208
    - goblin 0209
    - harpy 0308
    - amazon 0207
    - amazon 0210
east:
  army: {}
  placed: []
battle:
  mythfire: battle 1
  rules: 1
  title: The Windy Valleys of Argos
  west:
    name: West
    points: 20
  east:
    name: East
    points: 20
  seed: 333435099
  tables:
    creatures:
      amazon: {cost: 1.5, size: small, defense: 1, attacks: [{strength: 1, range: [1, 2], air: true}], walk: 4,
        traits: [fights-mounted, man-type, self-directed]}
      centaur: {cost: 3, size: medium, defense: 2, attacks: [{strength: 2, range: [1, 2], air: true}], walk: 6,
        traits: [self-directed], carries: [amazon, hero, icarus, man]}
      chimera: {cost: 3, size: medium, defense: 3, attacks: [{strength: 2, name: dragon, air: true, spread: false,
            fire: true}, {strength: 3, name: lion, spread: false}, {strength: 1, name: snake, spread: false}], walk: 4}
      cyclops: {cost: 3.5, size: large, defense: 3, attacks: [{strength: 4, range: [2, 3], spread: false}], walk: 3}
      dragon: {cost: 6, size: large, defense: 4, attacks: [{strength: 3, air: true, spread: false, fire: true, beyond: 2}],
        walk: 3, fly: 6}
      giant: {cost: 4, size: large, defense: 5, attacks: [{strength: 6}], walk: 2}
      goblin: {cost: 0.5, size: small, defense: 1, attacks: [{strength: 0.5}], walk: 5}
      griffin: {cost: 3.5, size: medium, defense: 3, attacks: [{strength: 4, from_air: false}], walk: 4, fly: 5}
      harpy: {cost: 1, size: small, defense: 1, attacks: [{strength: 0.5, air: true}], fly: 6}
      hero: {cost: 3, size: small, defense: 2, attacks: [{strength: 2}], walk: 4, leads: 4, traits: [hero, man-type]}
      hippogriff: {cost: 3, size: medium, defense: 2, attacks: [{strength: 2, air: true}], walk: 5, fly: 8, carries: [
          hero]}
      hydra: {cost: 3, size: large, defense: 4, attacks: [{strength: 1, count: 5, spread: false, most_on: {small: 1,
              medium: 2, large: 5}}], walk: 3}
      icarus: {cost: 1.5, size: small, defense: 1, attacks: [{strength: 1, from_air: false}], walk: 4, fly: 7, leads: 3,
        traits: [man-type, wax-wings]}
      man: {cost: 1, size: small, defense: 1, attacks: [{strength: 1}], walk: 4, leads: 3, traits: [man-type]}
      minotaur: {cost: 2.5, size: medium, defense: 3, attacks: [{strength: 3}], walk: 4, traits: [steadfast]}
      ogre: {cost: 3, size: large, defense: 4, attacks: [{strength: 4}], walk: 3}
      pegasus: {cost: 2, size: medium, defense: 2, attacks: [{strength: 1}], walk: 6, fly: 10, carries: [amazon,
          hero, icarus, man]}
      roc: {cost: 4, size: large, defense: 3, attacks: [{strength: 4, spread: false, sizes: [medium, large]}], fly: 7}
      skeleton: {cost: 1, size: small, defense: 1, attacks: [{strength: 1, fear: true}], walk: 4}
      unicorn: {cost: 2, size: medium, defense: 2, attacks: [{strength: 2, spares: [amazon]}], walk: 8, carries: [
          amazon]}
    combat:
      -4: [AX, AX, AX, AR2, AR1, NR]
      -3: [AX, AX, AR2, AR1, NR, DR1]
      -2: [AX, AR2, AR1, NR, DR1, DR2]
      -1: [AX, AR1, NR, DR1, DR2, DX]
      1: [AR2, NR, DR1, DR2, DX, DX]
      2: [AR1, DR1, DR2, DX, DX, DX]
      3: [NR, DR2, DX, DX, DX, DX]
      4: [DR2, DX, DX, DX, DX, DX]
    terrain:
      clear: {cost: 1}
      rough: {cost: 2}
      woods: {cost: 2, shift: -1, cover: -1}
      hills: {cost: 2, shift: -1}
      swamp: {cost: 3, shift: 1}
      river: {cost: 3, shift: 1}
      village: {cost: 1, cover: -1}
      town: {cost: 1, shift: -1, cover: -1}
      city: {cost: 1, shift: -2, cover: -1}
      mountain: {}
      lake: {}
  map:
    title: The Windy Valleys of Argos
    tiles:
      - forest-ride 0100 facing NW
      - oak-wood 0101 facing SW
      - long-ridge 0200 facing SE
      - walled-town 0201 facing NW
      - long-ridge 0202 facing NW
      - oak-wood 0300 facing NE
      - forest-ride 0301 facing SE
    sheets:
      forest-ride:
        terrain:
          woods: ['0003', '0101', '0102', '0103', '0200', '0201', '0202', '0204', '0205', '0300', '0301', '0302',
            '0304', '0501', '0503', '0504', '0505', '0601', '0602', '0604', '0605', '0606', '0702', '0703', '0704',
            '0803', N1, NW1, NW2, S1, SE1, SE2]
        roads:
          - [N, '0400', '0401', '0402', '0403', '0404', '0405', '0406', S]
      oak-wood:
        terrain:
          woods: ['0103', '0202', '0203', '0204', '0301', '0302', '0303', '0304', '0401', '0402', '0403', '0404',
            '0501', '0502', '0503', '0602', '0603']
      long-ridge:
        terrain:
          hills: ['0201', '0300', '0301', '0302', '0402', '0403', '0404', '0503', '0504', '0505', '0605']
          rough: ['0202', '0604']
      walled-town:
        terrain:
          hills: ['0102', '0103', '0702', '0703']
          town: ['0302', '0402', '0403', '0404', '0503']
          village: ['0401', '0405']
          woods: ['0104', '0205', '0601', '0701']
        roads:
          - [N, '0400', '0401', '0402', '0403', '0404', '0405', '0406', S]
