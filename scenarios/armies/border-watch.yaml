mythfire: army 1
name: Border Watch
points: 10
units: {man: 2, minotaur: 1, amazon: 2, unicorn: 1}
