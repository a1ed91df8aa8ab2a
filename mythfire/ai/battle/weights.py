"""What a player gives weight to, beyond the creatures' costs and the odds."""

from typing import NamedTuple


class Weights(NamedTuple):
    caution: float = 0.7
    """The weight of our loss in the enemy's next turn, against the enemy's loss in this one."""
    advance: float = 0.015
    """The share of its cost that a piece gains for each hex nearer to its destination."""
    cohesion: float = 0.022
    """The share of its cost that a piece forfeits for each hex from the middle of its army."""
    closeness: float = 0.06
    """The share that it forfeits by ending apart from the main body. Unlike `cohesion`, a scripted plan heeds it."""
    weariness: float = 1.8
    """The haste that comes over it in as many turns as the board has columns, so that no battle drags."""
    cornering: float = 0
    """How often a piece that is driven back two hexes is expected to have nowhere to go."""
    exposure: float = 0
    """The weight of a piece's danger even if the enemy has better targets, since the dice may leave it none."""
    air_cover: float = 0
    """The share of the enemy fliers' cost that a side's air attacks are worth between them, when they are few."""


PLAIN = Weights()
HASTY = Weights(caution=0.6, advance=0.022, closeness=0.3)
SHREWD = Weights(advance=0.01, weariness=0.6, cornering=0.3, exposure=0.06, air_cover=0.7)
