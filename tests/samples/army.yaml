mythfire: army 1
name: Hector's Host
points: 20
units: {hero: 1, man: 2, ogre: 2, minotaur: 2, amazon: 2}
