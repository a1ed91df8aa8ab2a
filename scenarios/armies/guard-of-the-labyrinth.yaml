mythfire: army 1
name: Guard of the Labyrinth
points: 20
units: {man: 2, minotaur: 4, amazon: 4}
