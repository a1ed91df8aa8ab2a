mythfire: army 1
name: Storm Wings
points: 20
units: {man: 4, griffin: 2, harpy: 4, amazon: 2}
