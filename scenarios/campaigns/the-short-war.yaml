mythfire: campaign 1
title: The Short War
briefing: >-
  It is 431 BC. Sparta has the greater hosts, and Athens the ships and the silver. In four years, ravage the enemy's
  home, cut its trade and beat it in the field, and the side with more will to go on has won.
theatre: hellas
years: 4
west: {vocation: general, influence: 30}
east: {vocation: politician, influence: 30}
states:
  sparta: {treasury: 1500}
  athens: {treasury: 4500}
hosts:
  sparta: [man, man, man, man, minotaur, minotaur, minotaur, ogre, centaur]
  corinth: [man, man, man, pegasus, pegasus, amazon]
  phlius: [man, centaur, harpy, harpy]
  thebes: [man, man, skeleton, skeleton, skeleton, skeleton, unicorn, unicorn]
  potidaea: [man, giant]
  athens: [man, man, man, amazon, amazon, griffin, icarus, centaur]
  piraeus: [man, man, goblin, goblin, ogre, chimera]
  decelea: [man, man, amazon, ogre, minotaur]
  naupactus: [man, amazon, centaur]
  corcyra: [man, man, harpy, harpy, harpy]
  argos: [man, man, hydra, hydra]
  larisa: [centaur, centaur, centaur]
  syracuse: [man, man, cyclops, cyclops]
fleets:
  piraeus: {athens: 12}
  chios: {chios: 2}
  corcyra: {corcyra: 3}
  corinth: {corinth: 3}
  gythium: {sparta: 1}
  syracuse: {sicily: 2}
