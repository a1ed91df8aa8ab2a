mythfire: army 1
name: The Myrmidons
points: 50
units: {hero: 2, man: 5, minotaur: 3, ogre: 2, centaur: 2, amazon: 2, dragon: 1}
