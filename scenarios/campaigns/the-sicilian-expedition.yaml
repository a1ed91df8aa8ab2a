mythfire: campaign 1
title: The Sicilian Expedition
briefing: >-
  It is 415 BC, and a great Athenian fleet has landed in Sicily. Whoever holds Syracuse and four more spaces of the
  island gains 1,000 talents a year. At home the peace is breaking, and Sparta's best generals take the field next
  spring.
theatre: hellas
years: 5
west: {vocation: general, influence: 30, renown: 50, dead: [archidamus, brasidas, cnemus]}
east: {vocation: rogue, influence: 30, renown: 50, dead: [pericles, cleon]}
states:
  sparta: {treasury: 1500, will: 12}
  corinth: {treasury: 1000}
  athens: {treasury: 3500, will: 11}
holders:
  syracuse: west
  gela: west
  messana: west
  etna: east
  plataea: west
  amphipolis: west
  potidaea: east
  melos: east
  pylos: east
stakes:
  argos: {old: 2, east: 14}
  sardis: {old: 30, west: 10}
  syracuse: {west: 16, east: 8}
  mytilene: {west: 4, east: 8}
manpower: {syracuse: 2, leontini: 1}
hosts:
  sparta: [man, man, man, minotaur, minotaur, ogre]
  thebes: [man, man, skeleton, skeleton, unicorn, unicorn]
  syracuse: [man, man, man, amazon, cyclops, cyclops, unicorn]
  messana: [man, man, ogre, giant]
  gela: [man, man, unicorn, unicorn]
  athens: [man, man, man, amazon, amazon, griffin]
  leontini: [man, man, man, man, amazon, amazon, goblin, goblin, ogre, chimera, griffin, centaur]
  etna: [man, man, ogre, minotaur]
  segesta: [man, amazon, centaur]
  argos: [man, man, hydra, hydra]
  larisa: [centaur, centaur, centaur]
fleets:
  piraeus: {athens: 5}
  leontini: {athens: 7}
  chios: {chios: 2}
  corcyra: {corcyra: 2}
  corinth: {corinth: 3}
  gythium: {sparta: 2}
  syracuse: {sicily: 3}
