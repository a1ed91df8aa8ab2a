"""How hard time presses the side whose turn it is, which expects to end with a given lead."""

from typing import NamedTuple

from mythfire.battle.model.position import Ending, Position
from mythfire.battle.rules.victory.endings import quiet_turns_left, turns_left

ENDGAME = 6
"""With fewer turns than this left before the last is over, a side that is not winning grows reckless."""

DESPERATION = 2.5
"""How much sooner than the clock the caution of the losing side runs out."""

BAIT = -0.5
"""Where its caution ends up: it courts an attack, since only a fight can save it."""

_APPROACH = 0.13
"""The turns that armies take to meet, for each column of the board."""

_MOST_WEARY = 0.65
_LEADERS_WEARINESS = 0.3


class TimePressure(NamedTuple):
    haste: float
    """From 0 with time in hand toward 1 as the battle is about to be decided on points."""
    caution: float
    """The share of its caution that a side has left."""


def time_pressure(position: Position, lead: float, weariness: float) -> TimePressure:
    setup = position.setup
    left, clock = turns_left(position)
    haste = 0 if setup.goals else 1 - quiet_turns_left(position) / setup.quiet_limit
    if clock is Ending.LAST_TURN:
        haste = 0 if lead > 0 else max(haste, 1 - left / ENDGAME)
    # Courting an attack wins no goal, and may lose one.
    caution = max(BAIT, 1 - DESPERATION * haste) if lead < 0 and not setup.goals else 1 - haste
    weary = 0 if setup.last_turn else min(_MOST_WEARY, weariness * (position.turn / position.board.columns - _APPROACH))
    # A side that is behind has the less to lose.
    return TimePressure(max(haste, weary), min(caution, 1 - weary * (1 if lead < 0 else _LEADERS_WEARINESS)))
