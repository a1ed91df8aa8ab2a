"""The sequence of play (T1)."""

from collections.abc import Sequence
from functools import cache

from mythfire.battle.model.events import Change, PhaseBegan
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.replacements import income
from mythfire.battle.rules.victory.endings import victory_check


def sequence(position: Position) -> Sequence[tuple[Phase, Side]]:
    """The parts of one turn."""
    return _sequence(position.first, position.setup.replacements)


def end_phase(position: Position) -> Change:
    parts = sequence(position)
    following = parts.index((position.phase, position.side)) + 1
    if following == len(parts):
        check = victory_check(position)
        return check if check.position.outcome else check.then(_begin(check.position, position.turn + 1, *parts[0]))
    if position.setup.replacements and parts[following] == (Phase.REPLACEMENT, position.first):
        for side in Side:
            position = position.with_points_added(side, income(position, side))
    return _begin(position, position.turn, *parts[following])


def in_combat(position: Position) -> Position:
    """As it would be if movement ended now."""
    return position.in_phase(position.turn, Phase.COMBAT, position.side)


@cache
def _sequence(first: Side, replacements: bool) -> tuple[tuple[Phase, Side], ...]:
    sides = (first, first.enemy)
    parts = [(phase, side) for side in sides for phase in (Phase.MOVEMENT, Phase.COMBAT)]
    return *parts, *((Phase.REPLACEMENT, side) for side in sides if replacements)


def _begin(position: Position, turn: int, phase: Phase, side: Side) -> Change:
    return Change(position.in_phase(turn, phase, side), (PhaseBegan(turn, phase, side),))
