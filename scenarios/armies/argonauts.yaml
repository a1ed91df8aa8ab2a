mythfire: army 1
name: The Argonauts
points: 20
units: {hero: 1, man: 2, centaur: 1, amazon: 3}
