mythfire: lesson 1
title: The ambush
briefing: Two against one.
emblem: ogre
map: plain.yaml
tables: tables.yaml
first: west
seed: 7
west: {units: [minotaur 1109, ogre 1112, man 1011]}
east: {units: [cyclops 1110]}
goal:
  say: Attack the Cyclops at +2.
  until: cyclops1 faces +2
  answer: attack cyclops1 with minotaur1 ogre1
  missed: That was too weak.
prompts:
  - {say: Click your Ogre., pick: ogre1}
  - say: Move it up.
    point: [1111, cyclops1, hint]
    rule: C4
    until: [ogre1 reaches 1111 1211, ogre1 threatens cyclops1]
    missed: The Ogre is too far off.
  - {say: End your movement., point: end, until: combat begins}
praise: Two are better than one.
