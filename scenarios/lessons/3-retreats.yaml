mythfire: lesson 1
title: Retreats and trapping
briefing: Give ground well, and leave your enemy none to give.
emblem: goblin
map: {tiles: [plain 0000]}
terrain: {mountain: [0402, 0501, 0503, 0603, 0604], woods: [0303, 0104], hills: [0200, 0704], lake: [0606]}
first: east
seed: 13
west: {name: Jason, units: [man 0304, giant 0202, goblin 0401, minotaur 0204]}
east: {name: Amycus, units: [ogre 0502, man 0405]}
orders: [end, attack man1 with man2 rolls 5]

goal:
  say: Destroy the Ogre by leaving it no retreat.
  until: ogre1 falls trapped
prompts:
  - say: >-
      Your Man must retreat one hex away from his foe. Three lie that way, but friends block a retreat, and your
      Minotaur stands in one. Of the other two, click the ringed woods, where he is harder to hit.
    point: 0303
    rule: R2
    until: man1 retreats 0303
    missed: That retreat is allowed, but it leaves your Man in the open. The woods would shelter him.
  - say: >-
      With friends in all three, he would have been destroyed. Now it is your turn. That Ogre stands in a gorge with
      only two ways out. Click your Giant.
    pick: giant1
    rule: R4
  - say: Move him to the ringed mouth of the gorge.
    point: 0403
    rule: M3
    until: giant1 reaches 0403
    missed: The Giant can no longer get to the mouth of the gorge.
  - say: >-
      Many hits only push a unit back, but one with nowhere to go is destroyed. Mountains and enemies both bar the way.
      Click your Goblin.
    pick: goblin1
    rule: R4
  - say: >-
      He is too weak to matter in a fight, but anyone can be a cork. Run him round to close the Ogre's other way out.
      If you are stuck, the lamp gives a hint.
    point: [ogre1, hint]
    rule: R2
    until: goblin1 reaches 0602
    missed: The Ogre still has a way out, at the far end of the gorge. The Goblin should stand in it.
  - say: The trap is shut. Press End movement.
    point: end
    until: combat begins
  - say: Click the Ogre.
    pick: ogre1
  - say: The odds are only +1, yet every retreat now destroys it too. That makes five faces in six, not three. Roll!
    point: roll
    rule: R4
    until: ogre1 falls trapped
    missed: The Ogre got away. It takes the Giant to attack it, with the Goblin behind.
praise: >-
  The die said only to retreat, and there was nowhere to go. Lakes, mountains, the board's edge and a unit's own
  friends all make traps, so leave room behind your line. The note on a move warns you.
