mythfire: army 1
name: The Earthborn
points: 40
units: {hero: 1, man: 3, giant: 3, cyclops: 1, amazon: 1, goblin: 4}
