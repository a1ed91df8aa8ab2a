mythfire: army 1
name: Riders of Themiscyra
points: 20
units: {man: 3, amazon: 3, unicorn: 3, centaur: 1}
