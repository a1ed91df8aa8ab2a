mythfire: army 1
name: Riddlers
points: 10
units: {giant: 2, sphinx: 1}
bought_as:
  giant: {cost: 3.5, size: large, defense: 5, attacks: [{strength: 6,
    air: true}], walk: 3}
  sphinx: {cost: 3, size: medium, defense: 2, walk: 4, carries: [oedipus]}
