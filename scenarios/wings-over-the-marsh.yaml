mythfire: battle 1
title: Wings over the Marsh
briefing: >-
  One causeway crosses the marsh, and whatever is caught in the swamp is easy prey. Wings care nothing for mud, and
  only an attack marked A can touch them in the air. Hunt down the enemy's archers, and the sky is yours.
map: stymphalian-marsh
points: 20
west:
  name: Bellerophon
  units: [pegasus 0608 flying, man on pegasus1, griffin 0610, icarus 0509, centaur 0710, amazon on centaur1, man 0709,
          amazon 0609, amazon 0510]
east:
  name: Perseus
  units: [hippogriff 1613 flying, roc 1611, amazon 1412, man 1413, minotaur 1411, man 1512]
