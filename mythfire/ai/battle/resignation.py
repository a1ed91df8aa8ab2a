"""When a battle is so far lost that playing on is a waste of both players' time."""

from collections.abc import Callable

from mythfire.ai.battle.goal_value import GoalValues
from mythfire.ai.battle.players import Agent
from mythfire.battle.model.orders import Order, Resign
from mythfire.battle.model.position import DoneInPhase, Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.victory.endings import units_in_play
from mythfire.battle.rules.victory.score import final_score, losses, share_lost

HOPELESS = 0.05
"""A chance to win. Half of it must do while there are goals, which can turn a battle at a stroke."""

NOT_WORTH_THE_BLOOD = 0.1
"""A chance to win, where those who give up live to fight another battle."""

GivesUp = Callable[[Position], bool]

_OUTNUMBERED = 1.5
"""Short of these odds in points, only a goal or a clock can make a side give up."""

_LONG_LULL = 3
"""Turns without a loss."""


def is_hopeless(position: Position) -> bool:
    """For the side to act, and only as its movement phase opens. A side that leads on points always has hope."""
    if not _movement_opens(position):
        return False
    side = position.side
    if final_score(position, side) >= final_score(position, side.enemy) or _has_a_winning_place_at_hand(position):
        return False
    if position.setup.breaks_at and share_lost(position, side.enemy) >= share_lost(position, side):
        return False
    is_outnumbered = _OUTNUMBERED * _points_in_play(position, side) <= _points_in_play(position, side.enemy)
    if not (is_outnumbered or position.setup.last_turn or position.turn - position.last_loss_turn > _LONG_LULL):
        return False
    return _chance_to_win(position) < HOPELESS / (2 if position.setup.goals else 1)


def should_retreat(position: Position) -> bool:
    """In place of `is_hopeless` where the survivors are worth saving. No army leaves before it has been worsted."""
    is_worsted = losses(position, position.side) > losses(position, position.side.enemy)
    return _movement_opens(position) and is_worsted and _chance_to_win(position) < NOT_WORTH_THE_BLOOD


class ResigningPlayer:
    """For a battle between programs, where the offer is always taken."""

    def __init__(self, player: Agent, gives_up: GivesUp = is_hopeless) -> None:
        self._player, self._gives_up = player, gives_up

    def decide(self, position: Position, should_stop: Callable[[], bool] = lambda: False) -> Order:
        return Resign(position.side) if self._gives_up(position) else self._player.decide(position, should_stop)


def _movement_opens(position: Position) -> bool:
    return position.phase is Phase.MOVEMENT and position.done == DoneInPhase()


def _chance_to_win(position: Position) -> float:
    # A battle between two people must not wait for the planners to load.
    from mythfire.ai.battle.win_probability import win_estimate

    return win_estimate(position).chance_of(position.side)


def _has_a_winning_place_at_hand(position: Position) -> bool:
    """Held, or one move away. The chance to win thinks too little of that in a rout."""
    side, values = position.side, GoalValues(position)
    walkers = [unit for unit in units_in_play(position, side) if unit.creature.walk]
    return any(
        place.holder is side or any(values.moves_to(unit, place.goal.hexes) <= 1 for unit in walkers)
        for place in values.places
        if place.goal.wins and place.goal.is_open_to(side)
    )


def _points_in_play(position: Position, side: Side) -> float:
    return cost_of(unit.creature for unit in units_in_play(position, side))
