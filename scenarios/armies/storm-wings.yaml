mythfire: army 1
name: Storm Wings
points: 20
units: {hero: 1, hippogriff: 1, griffin: 1, harpy: 2, man: 3}
