mythfire: army 1
name: The Myrmidons
points: 50
units: {hero: 1, man: 4, minotaur: 3, ogre: 2, centaur: 1, amazon: 2, dragon: 1}
