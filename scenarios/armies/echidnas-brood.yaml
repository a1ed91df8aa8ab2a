mythfire: army 1
name: Echidna's Brood
points: 30
units: {man: 4, dragon: 1, chimera: 2, hydra: 1, harpy: 3}
