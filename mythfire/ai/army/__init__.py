"""Before the first move: buying an army, drawing it up, and advising a player who does."""
