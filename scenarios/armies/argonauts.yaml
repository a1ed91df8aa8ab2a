mythfire: army 1
name: The Argonauts
points: 20
units: {hero: 2, man: 2, icarus: 1, centaur: 1, amazon: 3}
