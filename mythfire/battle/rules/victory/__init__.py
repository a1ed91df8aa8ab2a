"""Who wins: the score, the goals, leaving the board, and every way that a battle ends."""
