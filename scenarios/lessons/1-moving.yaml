mythfire: lesson 1
title: Moving and zones of control
briefing: Pick up a counter, cross rough country, and slip past an enemy.
emblem: man
map: {tiles: [plain 0000]}
terrain: {village: [0402, 0703], woods: [0200, 0300, 0301, 0400, 0401], hills: [0600, 0701], lake: [0606]}
first: west
west: {name: Jason, units: [man 0103, amazon 0201, centaur 0305, minotaur 0204]}
east: {name: Amycus, units: [ogre 0504]}

goal:
  say: Move your four units to their posts.
  until: [man1 reaches 0402, amazon1 reaches 0401, centaur1 reaches 0703, minotaur1 threatens ogre1]
prompts:
  - say: Welcome! The orange counters are yours. Click your Man, in the green ring. With keys, N picks each unit in turn.
    pick: man1
    rule: M1
  - say: >-
      The lit hexes are those he can reach: his speed is 4, and an open hex costs 1. Click the ringed village.
      With keys, press K, the arrows, then Enter.
    point: 0402
    rule: M3
    until: man1 reaches 0402
    missed: Each unit moves only once in a turn, and the Man's post is the ringed village.
  - say: That is all there is to a move. Each unit gets one in every turn. Now click your Amazon.
    pick: amazon1
    rule: M1
  - say: >-
      Her speed is 4 too, but woods cost 2 a hex. Point at the ringed woods to see her steps counted, then click.
    point: 0401
    rule: B4
    until: amazon1 reaches 0401
    missed: Each unit moves only once in a turn, and the Amazon's post is the ringed hex of woods.
  - say: The blue shield is an enemy Ogre. Click your Centaur, and watch the hexes around the Ogre.
    pick: centaur1
    rule: M4
  - say: >-
      The red hatching is the Ogre's zone of control: whoever steps in must stop. Send the Centaur to the far
      village, and see him go round it.
    point: 0703
    rule: M4
    until: centaur1 reaches 0703
    missed: The Centaur's post is the ringed village. A move that enters a hex next to the Ogre stops there.
  - say: To fight, though, you must step in. Click your Minotaur.
    pick: minotaur1
    rule: M4
  - say: Move him to a lit hex next to the Ogre. He will stop there, face to face.
    point: [0404, 0405]
    rule: M4
    until: minotaur1 threatens ogre1
    missed: The Minotaur can no longer end his move next to the Ogre.
praise: >-
  All four are at their posts. Your units have zones of control too, so a line of them stops an enemy from walking
  past. Next comes the fight.
