mythfire: lesson 1
title: Fire and heads
briefing: Burn two with one breath, and bite two with one body.
emblem: dragon
map: {tiles: [plain 0000]}
terrain: {hills: [0400, 0500], swamp: [0505, 0605, 0606], woods: [0200, 0003]}
first: west
seed: 35
west: {name: Medea, units: [dragon 0202, goblin 0602, hydra 0304, man 0303]}
east: {name: Aeetes, units: [skeleton 0502, skeleton 0603, man 0405, ogre 0205]}

goal:
  say: Burn both Skeletons, and bite both the Man and the Ogre.
  until: [dragon1 burns skeleton2, hydra1 attacks man2, hydra1 attacks ogre1]
prompts:
  - say: A Dragon's fire hits its target, then goes straight on into the hex behind, friend or foe. Click your Dragon.
    pick: dragon1
    rule: S3
  - say: >-
      Move it next to the nearer Skeleton, so that the other lies straight behind. Mind your Goblin! If you are stuck,
      the lamp gives a hint.
    point: [skeleton1, skeleton2, hint]
    rule: S3
    until: dragon1 reaches 0402
    missed: The Dragon should stand next to the nearer Skeleton, in one straight line with both.
  - say: All three are in a line. Your Hydra is in place already, so press End movement.
    point: end
    until: combat begins
  - say: Click the nearer Skeleton.
    pick: skeleton1
    rule: S3
  - say: The hatched hex is where the fire goes on, with a roll of its own at strength 2. Roll!
    point: roll
    rule: S3
    until: dragon1 burns skeleton2
    missed: The Dragon should breathe on the nearer Skeleton, and so burn the one behind.
  - say: Your Hydra has five heads, each of strength 3, and can share them out. Click the blue Man first.
    pick: man2
    rule: S5
  - say: Only one head can get at something so small, so it is 3 against 2. Roll, and the other four stay free.
    point: roll
    rule: S5
    until: hydra1 attacks man2
    missed: The Hydra must stay by the Man, and keep a head for him. Bite him first, or send fewer at the Ogre.
  - say: >-
      A medium target takes two heads, and a large one all that are left. That is 12 against the Ogre's 4. Click him,
      and roll.
    point: [ogre1, roll]
    rule: S5
    until: hydra1 attacks ogre1
    missed: The Hydra can no longer attack the Ogre.
praise: >-
  That is all that a plain battle needs, and a creature's card tells its other tricks. Destroy the other army, or lose
  fewer points than it does before time runs out. Some battles have goals too, and they come next.
