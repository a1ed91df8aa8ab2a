mythfire: army 1
name: Forge of Hephaestus
points: 30
units: {man: 4, cyclops: 3, giant: 1, amazon: 1}
