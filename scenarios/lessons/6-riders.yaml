mythfire: lesson 1
title: Riders and archers
briefing: Ride into range, and shoot from where it is safe.
emblem: centaur
map: {tiles: [plain 0000]}
terrain: {woods: [0200, 0300, 0206], hills: [0600, 0606], rough: [0405], village: [0803]}
first: west
seed: 5
west: {name: Atalanta, units: [amazon 0003, centaur 0202, cyclops 0604, man 0404]}
east: {name: Minos, units: [minotaur 0703]}

goal:
  say: Shoot at the Minotaur with all three, from a distance.
  until: [amazon1 attacks minotaur1, centaur1 attacks minotaur1, cyclops1 attacks minotaur1]
prompts:
  - say: Your Amazon is too far off to fight this turn, unless she rides. Click her.
    pick: amazon1
    rule: M6
  - say: A rider mounts by walking into the mount's hex. Press Mount the Centaur.
    point: [centaur1, mount]
    rule: M6
    until: amazon1 mounts centaur1
    missed: The Amazon must walk to the Centaur first. Move the rider, then the mount.
  - say: That was her move, but the Centaur still has his own. Click him.
    pick: centaur1
    rule: M1
  - say: >-
      Both have bows: the disc on a counter is its range. Ride to a hex 2 away from the Minotaur, such as a ringed
      one, where he cannot hit back.
    point: [0502, 0503, 0602]
    rule: C2
    until: centaur1 reaches 0502 0503 0602 0504 0605 0701
    missed: The archers belong exactly 2 hexes from the Minotaur. Farther they cannot shoot, and nearer he can hit back.
  - say: The Cyclops throws boulders 2 or 3 hexes, and never 1. He is too close! Move him to where he can throw.
    point: cyclops1
    rule: C2
    until: cyclops1 threatens minotaur1
    missed: The Cyclops must stand 2 or 3 hexes from the Minotaur. Next to him, he cannot attack at all.
  - say: Everyone is in range. Press End movement.
    point: end
    rule: T1
    until: combat begins
  - say: Click the Minotaur. Nothing blocks a shot, not even a friend.
    pick: minotaur1
    rule: C2
  - say: >-
      That is 7 against 3. Since 6 would reach the same column, the Amazon is marked as surplus. But at this range no
      face of the die can harm you, so let all three shoot. Roll!
    point: roll
    rule: C8
    until: [amazon1 attacks minotaur1, centaur1 attacks minotaur1, cyclops1 attacks minotaur1]
    missed: The Amazon, the Centaur and the Cyclops should all shoot together. A unit can be attacked only once a turn.
praise: >-
  At a distance archers risk nothing, so shoot whenever you can. Only an Amazon fights from the saddle,
  but a Hero or a Man can ride to where he is needed.
