"""How hard the two clocks of V3 press the side whose turn it is."""

from mythfire.battle.model.position import Ending, Position
from mythfire.battle.rules.victory.endings import quiet_turns_left, turns_left
from mythfire.battle.rules.victory.score import losses

ENDGAME = 6
"""With fewer turns than this left before the last is over, a side that is not winning grows reckless."""

DESPERATION = 2.5
"""How much sooner than the clock the caution of the losing side runs out."""

BAIT = -0.5
"""Where its caution ends up: it courts an attack, since only a fight can save it."""


def time_pressure(position: Position) -> float:
    """From 0 with time in hand toward 1 as the battle is about to be decided on points."""
    lull = 1 - quiet_turns_left(position) / position.setup.quiet_limit
    left, clock = turns_left(position)
    if clock is Ending.QUIET:
        return lull
    return 0 if _lead(position) > 0 else max(lull, 1 - left / ENDGAME)


def caution_left(position: Position) -> float:
    """The share of its caution that the clock has left a side."""
    if _lead(position) < 0:
        return max(BAIT, 1 - DESPERATION * time_pressure(position))
    return 1 - time_pressure(position)


def _lead(position: Position) -> float:
    return losses(position, position.side.enemy) - losses(position, position.side)
