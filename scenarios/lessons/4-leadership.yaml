mythfire: lesson 1
title: Leadership
briefing: Monsters move only with a leader near.
emblem: minotaur
map: {tiles: [plain 0000]}
terrain: {village: [0403], hills: [0303, 0603, 0501], woods: [0206, 0200, 0101], lake: [0606]}
first: west
seed: 52
west: {name: Jason, units: [man 0103, ogre 0102, minotaur 0504, cyclops 0600]}
east: {name: Amycus, units: [giant 0803]}

goal:
  say: Get your three monsters onto the hills.
  until: [ogre1 reaches 0303, minotaur1 reaches 0603, cyclops1 reaches 0501]
prompts:
  - say: >-
      A monster moves only with a leader near. Your Man leads within 3 hexes, so the two with a red warning are
      stuck. The Ogre is close by: click him.
    pick: ogre1
    rule: L1
  - say: >-
      The dotted line is the Man's range. It counts at the moment that a unit sets out, so move followers before their
      leader. Send the Ogre to the ringed hill.
    point: 0303
    rule: L1
    until: ogre1 reaches 0303
    missed: The Ogre can no longer get to the ringed hill. Move him there first, while the Man is still near him.
  - say: Now the Man is free to fetch another. Click him.
    pick: man1
    rule: L1
  - say: His dotted line goes with him. Walk him to within 3 hexes of the Minotaur, as in the ringed hex.
    point: 0405
    rule: L1
    until: man1 reaches 0203 0204 0205 0206 0302 0304 0305 0403 0404 0405 0406 0503 0505
    missed: The Man moves only once in a turn, and he is wanted within 3 hexes of the Minotaur, as in the ringed hex.
  - say: The Minotaur's warning is gone, for he is in command. Move him to the ringed hill.
    point: [minotaur1, 0603]
    rule: L1
    until: minotaur1 reaches 0603
    missed: The Minotaur can no longer get to the ringed hill.
  - say: The Cyclops is still too far from the Man, but a lost unit may try to rally. Click him.
    pick: cyclops1
    rule: L2
  - say: Press Rally. It takes a 5 or a 6, so it works only one time in three.
    point: rally
    rule: L2
    until: cyclops1 rallies
    missed: The Cyclops can rally only in your movement phase.
  - say: Luck is with you, and he may move this turn. Send him to the last hill.
    point: 0501
    rule: L2
    until: cyclops1 reaches 0501
    missed: The Cyclops can no longer get to the last hill.
praise: >-
  The hills are yours. Move followers first and leaders last, and guard your leaders well. A Hero leads within 4
  hexes, and Amazons and Centaurs need nobody.
