mythfire: army 1
name: Border Watch
points: 10
units: {hero: 1, man: 1, minotaur: 1, amazon: 1, unicorn: 1}
