mythfire: battle 1
title: Skirmish
briefing: >-
  Twenty points each, and a field that is the same for both. Buy any army you like and deploy it in secret. Bring
  enough leaders, and something that can hit a flier.
map: olympia
points: 20
west: {}
east: {}
