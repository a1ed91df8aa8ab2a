mythfire: lesson 1
title: Odds and ganging up
briefing: Add your strengths, read your chances, and mind the ground.
emblem: giant
map: {tiles: [plain 0000]}
terrain: {woods: [0304, 0205, 0206, 0104], swamp: [0504, 0605, 0704], hills: [0600, 0701]}
first: west
seed: 16
west: {name: Jason, units: [minotaur 0402, giant 0300, ogre 0202, man 0302, minotaur 0405, man 0102]}
east: {name: Amycus, units: [ogre 0501, skeleton 0304, skeleton 0504, goblin 0103]}

goal:
  say: Make two attacks at good odds.
  until: [ogre2 faces +3, skeleton2 faces +4]
prompts:
  - say: >-
      A counter's top row is attack, defense and speed. Your Minotaur attacks with 3, and the blue Ogre beside him
      defends with 4. He needs help: click your Giant.
    pick: giant1
    rule: C4
  - say: Attackers add their strengths. Move the Giant next to the blue Ogre, and it is 9 against 4.
    point: [0401, 0500]
    rule: C4
    until: giant1 threatens ogre2
    missed: The Giant can no longer join the attack. He must end his move next to the blue Ogre.
  - say: >-
      The odds are attack divided by defense, rounded down, so 9 against 4 is +2. You can do better still. Click your
      own Ogre.
    pick: ogre1
    rule: C6
  - say: >-
      Point at a hex next to the blue Ogre, and the note tells the odds from there: 13 against 4 is +3. Move there.
    point: ogre2
    rule: C6
    until: ogre1 threatens ogre2
    missed: Your Ogre can no longer get next to the blue one.
  - say: In each turn you first move, then fight. The rest can stay where they are, so press End movement.
    point: end
    rule: T1
    until: combat begins
  - say: First see an even fight. Click the blue Goblin, who faces your Man. Nothing is rolled yet.
    pick: goblin1
    rule: C6
  - say: >-
      The odds have no 0, and a tie favors the defender: 1 against 1 is −1, and so is 5 against 5. The odds pick a
      column of the combat table, which says what each face does. Try your luck, and roll.
    point: roll
    rule: C6
    until: man2 attacks goblin1
    missed: Your Man should stay beside the Goblin, and attack him.
  - say: A poor column, and nothing came of it. Now click the blue Ogre. All three are needed, so all three join in.
    pick: ogre2
    rule: C3
  - say: The farther right the column, the better. At −1 no face destroys, and at +3 five in six do. Roll!
    point: roll
    rule: C7
    until: ogre2 faces +3
    missed: It takes 12 against a defense of 4 to reach +3, so the Minotaur, the Giant and the Ogre must all join in.
  - say: >-
      Ground counts too. Your other Minotaur has one attack and two Skeletons to choose from. Click each to compare,
      and roll against the one at better odds.
    point: [skeleton1, skeleton2]
    rule: C6
    until: skeleton2 faces +4
    missed: >-
      Woods shelter a defender by one column, and a swamp exposes it by one. Keep your second Minotaur for the
      Skeleton in the swamp, at +4.
praise: >-
  At +4 every face destroys. That is the heart of the game: bring several against one, and fight where the ground is
  on your side. At poor odds, it is you who may have to give way.
