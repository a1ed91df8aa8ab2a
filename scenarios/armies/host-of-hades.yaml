mythfire: army 1
name: Host of Hades
points: 20
units: {man: 3, skeleton: 10, chimera: 1, hydra: 1, amazon: 1}
