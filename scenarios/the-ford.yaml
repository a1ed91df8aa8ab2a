mythfire: battle 1
title: The Ford
briefing: >-
  Two war bands have come to the only bridge on the Evenus. Whoever stands in the river, even on the bridge, is
  easier to kill, so let the enemy cross first if you can. Keep your monsters near a Hero or a Man, and attack
  several against one.
map: river-crossing
points: 20
west:
  name: Heracles
  units: [hero 0709, ogre 0809, minotaur 0808, amazon 0710, man 0708, skeleton 0810]
east:
  name: Meleager
  units: [hero 1511, giant 1412, minotaur 1411, man 1509, man 1512]
