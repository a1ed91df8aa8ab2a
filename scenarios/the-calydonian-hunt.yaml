mythfire: battle 1
title: The Calydonian Hunt
briefing: >-
  Atalanta wins by slaying the boar, here a Giant. Failing that the higher score wins, and Artemis scores for every
  turn that her beasts hold the farm. Amazons shoot from the saddle, but the mounted captains must keep up to lead.
  Trees slow riders and spoil arrows, so draw the boar into a clearing.
map: calydon
points: 30
last_turn: 8
west:
  name: Atalanta
  points: 40
  units: [unicorn 0912, amazon on unicorn1, centaur 1013, man on centaur1, unicorn 1015, amazon on unicorn2,
          unicorn 1016, amazon on unicorn3, pegasus 0812, man on pegasus1, centaur 1017, man on centaur2, centaur 0917,
          man on centaur3, unicorn 0911, amazon on unicorn4, minotaur 1014, goblin 0913]
east:
  name: Artemis
  units: [goblin 1914, ogre 1915, chimera 2016, man 2115, giant 2018, man 2117, chimera 2017, minotaur 1919,
          amazon 2116, man 2118, amazon 2019, harpy 2015, goblin 2014]
goals:
  - {name: The boar, for: west, slay: [giant1], wins: true}
  - {name: The farm, for: east, hold: [1817], points: 3, each_turn: true, held_by: east}
