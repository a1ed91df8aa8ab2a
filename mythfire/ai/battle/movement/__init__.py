"""Planning a movement phase: scripted drafts, then hill climbing, then rollouts. `planning` is the way in."""
