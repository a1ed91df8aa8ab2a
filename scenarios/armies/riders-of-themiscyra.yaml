mythfire: army 1
name: Riders of Themiscyra
points: 20
units: {man: 1, amazon: 4, unicorn: 3, centaur: 1}
