mythfire: lesson 1
title: Goals and the score
briefing: Take a shrine, slay its guard, and get away.
emblem: harpy
map: {tiles: [plain 0000]}
terrain: {village: [0402, 0501, 0502, 0602], woods: [0200, 0300, 0704], hills: [0701, 0803], lake: [0206, 0305, 0406, 0505]}
first: west
seed: 46
last_turn: 2
west: {name: Jason, units: [hero 0201]}
east: {name: Aeetes, units: [skeleton 0502, harpy 0602]}
goals:
  - {name: The shrine, hold: [0402, 0501, 0502, 0602], points: 2, each_turn: true}
  - {name: The guard, for: west, slay: [skeleton1], points: 3}
  - {name: The Argo, for: west, exit: [0405], units: [hero1], points: 5}
arrivals:
  - {side: west, turn: 2, units: [centaur], at: [0102, 0103]}

goal:
  say: Meet all three goals, and win on the score.
  until: [skeleton1 falls, west takes 0402, hero1 exits, west wins]
prompts:
  - say: >-
      This battle has goals, and lasts two turns. Unless an army is destroyed first, the higher score then wins. The
      strip below keeps count. Click your Hero.
    pick: hero1
    rule: G1
  - say: The outlined shrine is a place to hold, worth 2 points each turn. Walk into it, at the ringed hex.
    point: 0402
    rule: G2
    until: hero1 reaches 0402
    missed: To take a place you must stand in it. The Hero belongs in the ringed hex of the shrine.
  - say: >-
      Nobody takes a place while both sides stand in it. And the skull marks this Skeleton as a unit to slay, for 3
      points on top of its cost. Click it, and roll.
    point: [skeleton1, roll]
    rule: G3
    until: skeleton1 falls
    missed: While the Skeleton stands in the shrine, you cannot take it. The Hero must slay him in this turn.
  - say: >-
      You have scored 3½. The Harpy is in the air and does not count, so you are alone in the shrine. A place changes
      hands only at the end of the turn: press End combat.
    point: end
    rule: G2
    until: west takes 0402
  - say: The shrine is yours, and has paid its 2. Now help arrives. Click a lit hex to bring your Centaur on, as his move.
    rule: G5
    until: centaur1 enters
    missed: The Centaur can enter only in your movement phase, and this is the last turn.
  - say: A place stays yours when you leave it, until the enemy takes it. So your Hero is free to go. Click him.
    pick: hero1
    rule: G2
  - say: The arrows mark an exit, and getting him out is worth 5 points. Walk him to it.
    point: 0405
    rule: G4
    until: hero1 reaches 0405
    missed: A unit can leave only from an exit, and the Hero has one move to get to the ringed one.
  - say: Standing on an exit is not enough. Press Take the Hero off. A unit that has left is not lost.
    point: exit
    rule: G4
    until: hero1 exits
    missed: The Hero is still on the board. He must leave before your movement ends.
  - say: That makes 10½. Press End combat to finish the last turn, and see the empty shrine pay again.
    point: end
    rule: G1
    until: west wins
praise: >-
  You win with 12½ points, and only half a point of that is the Skeleton's cost. So read the goals before you move:
  point at any banner, or press Goals. You know all that you need. Good luck!
