mythfire: army 1
name: Riders of Themiscyra
points: 20
units: {hero: 1, man: 2, amazon: 3, unicorn: 2, centaur: 1}
