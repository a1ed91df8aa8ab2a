mythfire: army 1
author: Anna
name: The Sisters
points: 10
units: {gorgon: 2, man: 2}
tables: house-rules.yaml
