"""The sequence of play (T1)."""

from mythfire.rules.events import Change, PhaseBegan
from mythfire.rules.position import Done, Phase, Position
from mythfire.rules.replacements import income
from mythfire.rules.sides import Side
from mythfire.rules.victory import victory_check


def sequence(position: Position) -> list[tuple[Phase, Side]]:
    """The parts of one turn."""
    sides = (position.first, position.first.enemy)
    parts = [(phase, side) for side in sides for phase in (Phase.MOVEMENT, Phase.COMBAT)]
    return parts + [(Phase.REPLACEMENT, side) for side in sides if position.setup.replacements]


def end_phase(position: Position) -> Change:
    parts = sequence(position)
    following = parts.index((position.phase, position.side)) + 1
    if following == len(parts):
        return victory_check(position) or _begin(position._replace(turn=position.turn + 1), *parts[0])
    if parts[following] == (Phase.REPLACEMENT, position.first):
        for side in Side:
            position = position.with_points_added(side, income(position, side))
    return _begin(position, *parts[following])


def _begin(position: Position, phase: Phase, side: Side) -> Change:
    return Change(position._replace(phase=phase, side=side, done=Done()), (PhaseBegan(position.turn, phase, side),))
