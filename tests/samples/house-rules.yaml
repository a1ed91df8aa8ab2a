mythfire: tables 1
extends: standard
creatures:
  ogre: {defense: 5}
  dragon: {attacks: {strength: 4}}
  chimera: {attacks: {lion: {strength: 4}, snake: removed}}
  icarus: removed
  gorgon:
    cost: 4
    size: medium
    defense: 2
    walk: 4
    attacks: [{strength: 3, range: [1, 2], fear: true}]
    description: Whoever meets her eye thinks twice.
    picture: |
      data:image/svg+xml;base64,
      PHN2ZyB2aWV3Qm94PSIwIDAgOCA4Ij48cGF0aCBkPSJNMCA4TDQgMEw4IDhaIi8+
      PC9zdmc+
combat:
  4: [DR2, DX, DX, DX, DX, DX]
  5: [DX, DX, DX, DX, DX, DX]
terrain:
  woods: {cost: 3}
  swamp: {cost: impassable}
