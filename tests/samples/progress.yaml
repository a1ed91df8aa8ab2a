mythfire: progress 1
done:
  - 1-moving
  - 2-odds
  - own/ambush
