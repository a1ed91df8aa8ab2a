mythfire: battle 1
title: The Herdsmen
briefing: >-
  Each herd of monsters obeys a single Man. Kill him, and his beasts move only on a roll of 5 or 6. He must stay
  within three hexes of them, yet out of reach of a Unicorn's charge or a pair of Harpies dropping from the sky.
map: thebes
points: 10
west:
  name: Odysseus
  units: [chimera 0610, unicorn 0509, amazon 0510, man 0410, goblin 0611]
east:
  name: Polyphemus
  units: [harpy 1709, cyclops 1710, harpy 1711, man 1810]
