mythfire: army 1
name: Echidna's Brood
points: 30
units: {hero: 1, man: 3, dragon: 1, chimera: 2, hydra: 3}
