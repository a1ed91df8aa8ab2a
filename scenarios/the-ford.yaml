mythfire: battle 1
title: The Ford
briefing: >-
  Meleager holds the only bridge on the Evenus. It scores every turn for the side that last held it, and the higher
  score wins. But anyone in the river, even on the bridge, is easier to kill. Keep your monsters near a Hero or a
  Man, and attack several against one.
map: river-crossing
points: 20
last_turn: 6
west:
  name: Heracles
  units: [hero 0709, ogre 0809, minotaur 0808, ogre 0810, amazon 0710, amazon 0707, man 0708, man 0609]
east:
  name: Meleager
  units: [hero 1511, giant 1412, minotaur 1411, minotaur 1512, man 1510, man 1612]
goals:
  - {name: The bridge, hold: [1110], points: 4, each_turn: true, held_by: east}
