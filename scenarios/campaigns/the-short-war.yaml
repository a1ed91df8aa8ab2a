mythfire: campaign 1
title: The Short War
theatre: hellas
years: 4
west: {vocation: general, influence: 30}
east: {vocation: politician, influence: 30}
hosts:
  sparta: [man, man, man, man, minotaur, minotaur, minotaur, ogre, ogre, centaur]
  corinth: [man, man, pegasus, amazon]
  phlius: [man, centaur, harpy, harpy]
  thebes: [man, skeleton, skeleton, skeleton, skeleton, unicorn]
  megara: [man, man]
  potidaea: [man, giant]
  athens: [man, man, man, amazon, amazon, griffin, icarus]
  piraeus: [man, goblin, goblin, ogre, chimera]
  plataea: [man, man]
  naupactus: [man, amazon]
  stratus: [man, centaur]
  corcyra: [man, harpy, harpy]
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
