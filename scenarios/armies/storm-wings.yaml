mythfire: army 1
name: Storm Wings
points: 20
units: {hero: 1, hippogriff: 1, griffin: 1, harpy: 2, man: 1, amazon: 1, centaur: 1, ogre: 1}
