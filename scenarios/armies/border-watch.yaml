mythfire: army 1
name: Border Watch
points: 10
units: {man: 1, minotaur: 1, amazon: 4}
