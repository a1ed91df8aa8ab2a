mythfire: battle 1
title: The Sown Men
briefing: >-
  The dragon's teeth have sprouted, and Cadmus has a lake at his back. Where a Skeleton joins an attack, Men and
  Amazons give ground that they would have held, and whoever cannot retreat dies. Get away from the shore before the
  ring closes.
map: olympia
points: 20
terrain:
  lake: [0508, 0509, 0510, 0608, 0609, 0610, 0611, 0709, 0710]
west:
  name: Cadmus
  units: [ogre 0908, hero 0910, man 0911, amazon 0808, amazon 0809, man 0811, amazon 0711, goblin 0810]
east:
  name: Ares
  units: [skeleton 1507, skeleton 1508, skeleton 1509, minotaur 1510, skeleton 1511, skeleton 1512, skeleton 1607,
          man 1608, skeleton 1609, griffin 1610, man 1611, skeleton 1612, skeleton 1506, man 1513]
