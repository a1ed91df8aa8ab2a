mythfire: lesson 1
title: Heroes and the gods
briefing: Roll two dice for one, and once in a battle roll none.
emblem: hero
map: {tiles: [plain 0000]}
terrain: {hills: [0200, 0300, 0606], woods: [0104, 0206, 0701], village: [0803]}
first: west
seed: 479
west: {name: Heracles, units: [hero 0102, minotaur 0402, ogre 0405]}
east: {name: Geryon, units: [ogre 0501, giant 0504]}

goal:
  say: Attack with your Hero, and have the gods fell the Giant.
  until: [hero1 attacks ogre2, ogre1 prays, giant1 falls]
prompts:
  - say: Your Hero is not strong, but fortune loves him. Click him.
    pick: hero1
    rule: S1
  - say: Move him next to the blue Ogre, to fight beside your Minotaur.
    point: [0401, 0502]
    rule: S1
    until: hero1 threatens ogre2
    missed: The Hero can no longer get next to the blue Ogre.
  - say: The others are where they should be. Press End movement.
    point: end
    until: combat begins
  - say: Click the blue Ogre.
    pick: ogre2
  - say: >-
      Any attack that a Hero joins rolls two dice and keeps the higher. That lifts your chance to destroy the Ogre from
      33% to 56%. Roll!
    point: roll
    rule: S1
    until: hero1 attacks ogre2
    missed: The Hero should join the attack on the blue Ogre, and the Giant should be left for the gods.
  - say: Now for a long shot. Click the Giant.
    pick: giant1
  - say: >-
      Only a 6 destroys him. But once in a battle, while your Hero lives, you may name the die. Press Call on the
      gods, and ask for the 6.
    point: gods
    rule: S2
    until: [ogre1 prays, giant1 falls]
    answer: attack giant1 with ogre1 pray 6
    missed: >-
      Your Ogre must attack the Giant with a prayer for a 6. The gods answer only once, and only before the die is
      rolled.
praise: >-
  The gods have spoken, and will not again in this battle, so choose your moment. A Hero is hard to kill, too: whoever
  attacks him rolls two dice and keeps the lower.
