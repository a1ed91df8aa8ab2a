mythfire: army 1
name: Host of Olympus
points: 60
units: {hero: 2, man: 2, icarus: 1, pegasus: 1, hippogriff: 1, dragon: 1, roc: 1, griffin: 1, giant: 1, cyclops: 1,
        minotaur: 1, amazon: 3}
