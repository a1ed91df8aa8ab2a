mythfire: lesson 1
title: Flight
briefing: Cross any ground, and strike from where nothing can answer.
emblem: pegasus
map: {tiles: [plain 0000]}
terrain: {lake: [0400, 0401, 0402, 0403, 0404, 0405, 0406, 0303, 0500], woods: [0200, 0206, 0600], hills: [0606, 0803]}
first: west
seed: 42
west: {name: Jason, units: [pegasus 0204, griffin 0202, hippogriff 0201, roc 0404, man 0103]}
east: {name: Aeetes, units: [harpy 0601, ogre 0504]}

goal:
  say: Cross the lake, and attack the Harpy and the Ogre.
  until: [pegasus1 reaches 0803, hippogriff1 attacks harpy1, roc1 attacks ogre1]
prompts:
  - say: Nobody can walk across this lake. But your Pegasus has two speeds, 6 on foot and 10 in the air. Click it.
    pick: pegasus1
    rule: M2
  - say: >-
      Press Fly, then click the ringed hill on the far side. In the air every hex costs 1, and no enemy on the ground
      can stop you.
    point: [fly, 0803]
    rule: M3
    until: pegasus1 reaches 0803
    missed: The Pegasus can no longer get to the ringed hill. Press Fly before you pick its hex.
  - say: >-
      The Harpy is in the air, where only an attack marked A can hit her. Which of these two has an A on its counter?
      Fly that one next to her.
    point: [griffin1, hippogriff1, fly]
    rule: C2
    until: hippogriff1 threatens harpy1
    answer: fly hippogriff1 0501
    missed: Of these two only the Hippogriff, with its 2A, can hit a flier. It must end its flight next to the Harpy.
  - say: Your fliers stay in the air until you land them. Press End movement.
    point: end
    rule: M2
    until: combat begins
  - say: Click the Harpy, and roll. It is 2 against 1.
    point: [harpy1, roll]
    rule: C2
    until: hippogriff1 attacks harpy1
    missed: The Hippogriff can no longer attack the Harpy.
  - say: >-
      Your Roc hovers beside the Ogre. At +1, the worst face would drive back an attacker on foot. But the Ogre has no
      A, so he cannot strike back and no face can harm the Roc. Click him, and roll.
    point: [ogre1, roll]
    rule: C8
    until: roc1 attacks ogre1
    missed: The Roc should stay beside the Ogre, and attack him.
praise: >-
  Fliers go anywhere, and strike without risk at whatever has no A. So always bring a few A attacks, such as an
  archer's or a Giant's. Not every flier fights aloft: the Pegasus and the Griffin must land first.
