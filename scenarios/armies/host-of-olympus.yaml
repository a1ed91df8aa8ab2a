mythfire: army 1
name: Host of Olympus
points: 60
units: {hero: 2, man: 4, pegasus: 1, hippogriff: 1, dragon: 1, roc: 1, griffin: 1, giant: 1, cyclops: 1,
        minotaur: 1, amazon: 3}
