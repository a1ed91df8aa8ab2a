mythfire: army 1
name: The Myrmidons
points: 50
units: {hero: 2, man: 5, minotaur: 4, ogre: 3, centaur: 3, amazon: 2, pegasus: 1, dragon: 1}
