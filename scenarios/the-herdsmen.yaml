mythfire: battle 1
title: The Herdsmen
briefing: >-
  Each herd of monsters obeys a single Man. Kill him, and his beasts move only on a roll of 5 or 6. He must stay
  within three hexes of them, yet out of reach of a Unicorn's charge or a rock hurled by the Cyclops.
map: thebes
points: 10
west:
  name: Odysseus
  units: [chimera 0610, unicorn 0509, hydra 0611, man 0410]
east:
  name: Polyphemus
  units: [skeleton 1610, cyclops 1710, harpy 1709, man 1810]
