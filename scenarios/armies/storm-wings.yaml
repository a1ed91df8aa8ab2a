mythfire: army 1
name: Storm Wings
points: 20
units: {man: 5, hippogriff: 1, griffin: 1, harpy: 2}
