"""How hard the two clocks of V3 press the side whose turn it is, when it expects to end with a given lead."""

from mythfire.battle.model.position import Ending, Position
from mythfire.battle.rules.victory.endings import quiet_turns_left, turns_left

ENDGAME = 6
"""With fewer turns than this left before the last is over, a side that is not winning grows reckless."""

DESPERATION = 2.5
"""How much sooner than the clock the caution of the losing side runs out."""

BAIT = -0.5
"""Where its caution ends up: it courts an attack, since only a fight can save it."""


def time_pressure(position: Position, lead: float) -> float:
    """From 0 with time in hand toward 1 as the battle is about to be decided on points."""
    lull = 0 if position.setup.goals else 1 - quiet_turns_left(position) / position.setup.quiet_limit
    left, clock = turns_left(position)
    if clock is Ending.QUIET:
        return lull
    return 0 if lead > 0 else max(lull, 1 - left / ENDGAME)


def caution_left(position: Position, lead: float) -> float:
    """The share of its caution that the clock has left a side."""
    pressure = time_pressure(position, lead)
    if lead >= 0:
        return 1 - pressure
    # Courting an attack wins no goal, and may lose one.
    return 1 - pressure if position.setup.goals else max(BAIT, 1 - DESPERATION * pressure)
