mythfire: army 1
name: 'No'
points: 10
units: {hero: 1, amazon: 2}
costs: {hero: 3, amazon: 2}
