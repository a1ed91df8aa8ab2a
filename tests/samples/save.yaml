mythfire: battle 1
rules: 1
title: Η μάχη at the ford
briefing: "Hold the road.\nThen cross it."
replacements: true
quiet_turns: 9
last_turn: 12
first: west
first_roll: 2
west:
  name: 'No'
  points: 20
  units:
    - hero 0910
    - centaur 0911
    - amazon on centaur1
    - dragon 0810 flying
    - giant 0405
    - hydra 1309
    - chimera 1211
east:
  name: Jason
  points: 30
  units:
    - ogre 1310
    - man 1311
    - harpy 1410
    - icarus 1610 landed
    - minotaur 1112
seed: 7
tables:
  creatures:
    amazon: {cost: 1.5, size: small, defense: 1, attacks: [{strength: 1, range: [1, 2], air: true}], walk: 4, traits: [
        fights-mounted, man-type, self-directed]}
    centaur: {cost: 3, size: medium, defense: 2, attacks: [{strength: 2, range: [1, 2], air: true}], walk: 6, traits: [
        self-directed], carries: [amazon, hero, icarus, man]}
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
    pegasus: {cost: 2, size: medium, defense: 2, attacks: [{strength: 1}], walk: 6, fly: 10, carries: [amazon, hero,
        icarus, man]}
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
  title: The Ford
  tiles:
    - clear 0001
    - clear 0002
    - tile 0100 facing SE
    - clear 0101
    - clear 0102
    - clear 0201
    - clear 0202
  sheets:
    clear: {}
    tile:
      terrain:
        mountain: ['0605']
        woods: ['0200', '0201', N1]
      roads:
        - [N, '0400', '0401', '0402', '0403', '0404', '0405', '0406', S]
      rivers:
        - [NW, '0101', '0202', '0302', '0403', '0503', '0604', '0704', SE]
  terrain:
    river: ['1110']
    woods: ['1209']
  roads:
    - ['1010', '1110', '1210']
  west:
    edge: ['0007', '0014']
orders:
  - walk hero1 1210
  - fly dragon1 1212
  - rally giant1 rolls 2
  - end
  - attack ogre1 with hero1 hydra1*3 rolls 2 3
  - retreat ogre1 1410
  - attack man1 with chimera1.lion pray 6
  - attack minotaur1 with dragon1 rolls 4
  - end
  - end
  - end
  - buy goblin 0007
  - end
  - end
  - truce
