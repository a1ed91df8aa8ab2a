mythfire: lesson 1
title: Heroes and the gods
briefing: Roll two dice for one, and once in a battle roll none.
emblem: hero
map: {tiles: [plain 0000]}
terrain: {hills: [0200, 0300, 0606], woods: [0104, 0206, 0701], village: [0803]}
first: west
seed: 2050
west: {name: Achilles, units: [hero 0102, minotaur 0402, minotaur 0405]}
east: {name: Hector, units: [ogre 0501, hero 0504]}

goal:
  say: Attack with your Hero, and have the gods fell the enemy's.
  until: [hero1 attacks ogre1, minotaur2 prays, hero2 falls]
prompts:
  - say: Your Hero is not strong, but fortune loves him. Click him.
    pick: hero1
    rule: S1
  - say: Move him next to the blue Ogre, to fight beside your Minotaur.
    point: [0401, 0502]
    rule: S1
    until: hero1 threatens ogre1
    missed: The Hero can no longer get next to the blue Ogre.
  - say: The others are where they should be. Press End movement.
    point: end
    until: combat begins
  - say: Click the blue Ogre.
    pick: ogre1
  - say: >-
      Any attack that a Hero joins rolls two dice and keeps the higher. That lifts your chance to destroy the Ogre from
      50% to 75%. Roll!
    point: roll
    rule: S1
    until: hero1 attacks ogre1
    missed: Your Hero should join the attack on the blue Ogre, and the blue Hero should be left for the gods.
  - say: Now for a long shot. Click the blue Hero.
    pick: hero2
  - say: >-
      Against a Hero you roll two dice and keep the lower, so your chance is only 25%. But once in a battle, while
      your own Hero lives, you may name the die. Press Call on the gods, and ask for a 6.
    point: gods
    rule: S2
    until: [minotaur2 prays, hero2 falls]
    answer: attack hero2 with minotaur2 pray 6
    missed: >-
      Your second Minotaur must attack the blue Hero with a prayer for a 4, 5 or 6. The gods answer only once, and
      only before the die is rolled.
praise: >-
  The gods have spoken, and will not again in this battle, so choose your moment. They only pick the face, and below
  +1 no face destroys: bring the odds first, then pray.
