# The standard tables of version 0.1, to tell what has changed for an
# army of that version. Never retune these.
mythfire: tables 1

creatures:
  amazon:
    {cost: 1.5, size: small, defense: 1, walk: 4,
     traits: [man-type, self-directed, fights-mounted],
     attacks: [{strength: 1, range: [1, 2], air: true}]}
  centaur:
    {cost: 4.5, size: medium, defense: 2, walk: 6,
     traits: [self-directed], carries: [amazon, hero, icarus, man],
     attacks: [{strength: 2, range: [1, 2], air: true}]}
  chimera:
    {cost: 4.5, size: medium, defense: 3, walk: 4,
     attacks: [{name: dragon, strength: 2, fire: true, air: true,
                spread: false},
               {name: lion, strength: 3, spread: false},
               {name: snake, strength: 1, spread: false}]}
  cyclops:
    {cost: 6.5, size: large, defense: 3, walk: 3,
     attacks: [{strength: 4, range: [2, 3], spread: false}]}
  dragon:
    {cost: 11, size: large, defense: 3, walk: 3, fly: 6,
     attacks: [{strength: 3, air: true, fire: true, beyond: 2,
                spread: false}]}
  giant:
    {cost: 5.5, size: large, defense: 5, walk: 3,
     attacks: [{strength: 6}]}
  goblin:
    {cost: 0.5, size: small, defense: 2, walk: 5,
     attacks: [{strength: 0.5}]}
  griffin:
    {cost: 4.5, size: medium, defense: 3, walk: 4, fly: 5,
     attacks: [{strength: 4, from_air: false}]}
  harpy:
    {cost: 1.5, size: small, defense: 1, fly: 6,
     attacks: [{strength: 0.5, air: true}]}
  hero:
    {cost: 9, size: small, defense: 2, walk: 4, leads: 4,
     traits: [man-type, hero],
     attacks: [{strength: 2}]}
  hippogriff:
    {cost: 7.5, size: medium, defense: 2, walk: 5, fly: 8,
     carries: [hero],
     attacks: [{strength: 2, air: true}]}
  hydra:
    {cost: 2, size: large, defense: 4, walk: 3,
     attacks: [{strength: 1, count: 5,
                most_on: {small: 1, medium: 2, large: 5},
                spread: false}]}
  icarus:
    {cost: 1, size: small, defense: 1, walk: 4, fly: 7, leads: 3,
     traits: [man-type, wax-wings],
     attacks: [{strength: 1, from_air: false}]}
  man:
    {cost: 1, size: small, defense: 1, walk: 4, leads: 3,
     traits: [man-type],
     attacks: [{strength: 1}]}
  minotaur:
    {cost: 3.5, size: medium, defense: 3, walk: 4, traits: [steadfast],
     attacks: [{strength: 3}]}
  ogre:
    {cost: 4, size: large, defense: 4, walk: 3,
     attacks: [{strength: 4}]}
  pegasus:
    {cost: 3.5, size: medium, defense: 2, walk: 6, fly: 10,
     carries: [amazon, hero, icarus, man],
     attacks: [{strength: 1}]}
  roc:
    {cost: 4.5, size: large, defense: 3, fly: 7,
     attacks: [{strength: 4, sizes: [medium, large], spread: false}]}
  skeleton:
    {cost: 1, size: small, defense: 2, walk: 4,
     attacks: [{strength: 1, fear: true}]}
  unicorn:
    {cost: 2.5, size: medium, defense: 2, walk: 8, carries: [amazon],
     attacks: [{strength: 2, spares: [amazon]}]}

combat:
  -4: [AX, AX, AX, AR2, AR1, NR]
  -3: [AX, AX, AR2, AR1, NR, DR1]
  -2: [AX, AR2, AR1, NR, DR1, DR2]
  -1: [AR2, AR1, NR, DR1, DR2, DX]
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
