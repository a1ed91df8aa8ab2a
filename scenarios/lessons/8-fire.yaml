mythfire: lesson 1
title: Fire and heads
briefing: Burn two with one breath, and bite two with one body.
emblem: dragon
map: {tiles: [plain 0000]}
terrain: {mountain: [0701, 0600], swamp: [0205, 0206, 0305], woods: [0200, 0606]}
first: west
seed: 52
west: {name: Medea, units: [dragon 0202, goblin 0601, hydra 0405, man 0303]}
east: {name: Aeetes, units: [skeleton 0501, skeleton 0602, man 0505, cyclops 0504]}

goal:
  say: Burn both Skeletons, and bite both the Man and the Cyclops.
  until: [dragon1 burns skeleton2, hydra1 attacks man2, hydra1 attacks cyclops1]
prompts:
  - say: A Dragon's fire hits its target, then goes straight on into the hex behind, friend or foe. Click your Dragon.
    pick: dragon1
    rule: S3
  - say: >-
      Move it next to the nearer Skeleton, so that the other lies straight behind. Mind your Goblin! If you are stuck,
      the lamp gives a hint.
    point: [skeleton1, skeleton2, hint]
    rule: S3
    until: dragon1 reaches 0401
    missed: >-
      From there the fire would miss the second Skeleton. The Dragon and both Skeletons must stand in one straight line.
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
  - say: Your Hydra has five heads, each of strength 1, and can share them out. Click the blue Man first.
    pick: man2
    rule: S5
  - say: Only one head can get at something so small. Roll, and the other four stay free.
    point: roll
    rule: S5
    until: hydra1 attacks man2
    missed: The Hydra has no head left for the Man. Bite him first, or send fewer heads at the Cyclops.
  - say: A medium target takes two heads, and a large one all that are left. Click the Cyclops, and roll.
    point: [cyclops1, roll]
    rule: S5
    until: hydra1 attacks cyclops1
    missed: The Hydra can no longer attack the Cyclops.
praise: >-
  You know all that you need. Any other creature's card tells its tricks, and F1 opens the rules. Now for a real
  battle, where the enemy moves too!
