mythfire: army 1
name: Storm Wings
points: 20
units: {man: 4, hippogriff: 1, griffin: 1, harpy: 2, amazon: 1}
