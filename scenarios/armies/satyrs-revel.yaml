mythfire: army 1
name: Satyrs' Revel
points: 10
units: {man: 1, centaur: 2, goblin: 2}
