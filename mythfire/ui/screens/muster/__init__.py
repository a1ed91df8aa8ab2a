"""Everything before the first move: the terms, the armies and their deployment."""
