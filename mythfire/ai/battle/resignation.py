"""When a battle is so far lost that playing on is a waste of both players' time."""

from mythfire.battle.model.position import DoneInPhase, Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.victory.endings import units_in_play
from mythfire.battle.rules.victory.score import final_score

HOPELESS = 0.03
"""A chance to win."""

_OUTNUMBERED = 2
"""Short of these odds in points, no side gives up, whatever the estimate says."""


def is_hopeless(position: Position) -> bool:
    """For the side to act, and only as its movement phase opens. A side that leads on points always has hope."""
    if position.phase is not Phase.MOVEMENT or position.done != DoneInPhase():
        return False
    side = position.side
    if _OUTNUMBERED * _points_in_play(position, side) > _points_in_play(position, side.enemy):
        return False
    if final_score(position, side) >= final_score(position, side.enemy):
        return False
    # A battle between two people must not wait for the planners to load.
    from mythfire.ai.battle.win_probability import win_estimate

    return win_estimate(position).chance_of(side) < HOPELESS


def _points_in_play(position: Position, side: Side) -> float:
    return cost_of(unit.creature for unit in units_in_play(position, side))
