"""When a battle is so far lost that playing on is a waste of both players' time."""

from collections.abc import Callable

from mythfire.ai.battle.players import Agent
from mythfire.battle.model.orders import Order, Resign
from mythfire.battle.model.position import DoneInPhase, Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.victory.endings import units_in_play
from mythfire.battle.rules.victory.score import final_score

HOPELESS = 0.05
"""A chance to win. Half of it must do while there are goals, which can turn a battle at a stroke."""

_OUTNUMBERED = 1.5
"""Short of these odds in points, only a goal or a clock can make a side give up."""

_LONG_LULL = 3
"""Turns without a loss."""


def is_hopeless(position: Position) -> bool:
    """For the side to act, and only as its movement phase opens. A side that leads on points always has hope."""
    if position.phase is not Phase.MOVEMENT or position.done != DoneInPhase():
        return False
    side = position.side
    if final_score(position, side) >= final_score(position, side.enemy):
        return False
    is_outnumbered = _OUTNUMBERED * _points_in_play(position, side) <= _points_in_play(position, side.enemy)
    if not (is_outnumbered or position.setup.last_turn or position.turn - position.last_loss_turn > _LONG_LULL):
        return False
    # A battle between two people must not wait for the planners to load.
    from mythfire.ai.battle.win_probability import win_estimate

    return win_estimate(position).chance_of(side) < HOPELESS / (2 if position.setup.goals else 1)


class ResigningPlayer:
    """For a battle between programs, where the offer is always taken."""

    def __init__(self, player: Agent) -> None:
        self._player = player

    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        return Resign(position.side) if is_hopeless(position) else self._player.decide(position, should_stop)


def _points_in_play(position: Position, side: Side) -> float:
    return cost_of(unit.creature for unit in units_in_play(position, side))
