mythfire: army 1
name: Forge of Hephaestus
points: 30
units: {hero: 1, man: 3, cyclops: 3, giant: 1, minotaur: 2, amazon: 3}
