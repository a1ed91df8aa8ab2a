"""What a position says of who will win, as a few numbers that mean the same under any tables and at any size."""

from math import exp, fsum, inf, log, sqrt
from typing import NamedTuple

from mythfire.ai.prospects.stakes import Stakes
from mythfire.rules.leadership import RALLY_CHANCE, in_command
from mythfire.rules.position import Phase, Position
from mythfire.rules.prayer import why_not_pray
from mythfire.rules.replacements import income
from mythfire.rules.sides import Side
from mythfire.rules.victory import losses, quiet_turns_left

_LAST_TURN_LOOMS = 10
_QUIET_LOOMS = 6
"""The sides' turns over which each clock comes to matter."""

_SAFE_LEAD = 3
"""A lead of so many times what may yet change is as good as any greater one."""

_INCOME_COUNTED = 3
"""Turns of replacements to come that count as points in hand."""


class Signs(NamedTuple):
    """Each is above 0 where it favors the side that has moved last."""

    points: float
    might: float
    """Attack and defense, which tell where a table's costs do not."""
    command: float
    prayer: float
    attacks: float
    reply: float
    lead: float
    """In points lost, once the attacks and the reply are made."""
    last_turn: float
    quiet_clock: float


def read_signs(position: Position, stakes: Stakes) -> Signs:
    side, forces = stakes.side, position.forces
    ours, theirs = _Army(position, side), _Army(position, side.enemy)
    units = len(forces.by_id)
    usual_cost = sum(unit.creature.cost for unit in forces) / units
    turns = _sides_turns(position, _turns_to_the_last(position))
    # As the last turn nears, all that counts is who has lost less.
    looming = exp(-turns / _LAST_TURN_LOOMS)

    def ratio(more: float, less: float, floor: float = usual_cost / 2) -> float:
        """The same odds are surer between large armies, whose dice even out."""
        return (1 - looming) * sqrt(units) * log((more + floor) / (less + floor))

    ahead = losses(position, side.enemy) - losses(position, side)
    reply = stakes.reply if turns else 0
    lead = (ahead + stakes.attacks - reply) / usual_cost
    # Both are in units of the usual cost. About one falls in each turn that cannot be foreseen.
    leeway = sqrt((stakes.attacks + reply) / usual_cost + max(0, turns - 1) + 0.01)
    quiet = _sides_turns(position, quiet_turns_left(position))
    return Signs(
        points=ratio(ours.points, theirs.points),
        might=ratio(ours.might, theirs.might, floor=1),
        command=(1 - looming) * (theirs.stragglers / theirs.points - ours.stragglers / ours.points),
        prayer=(ours.can_pray - theirs.can_pray) / sqrt(units),
        attacks=ratio(theirs.points, theirs.points - stakes.attacks),
        reply=ratio(ours.points - stakes.reply, ours.points),
        lead=lead / sqrt(units),
        last_turn=looming * max(-_SAFE_LEAD, min(_SAFE_LEAD, lead / leeway)),
        quiet_clock=exp(-quiet / _QUIET_LOOMS) * ((ahead > 0) - (ahead < 0)),
    )


class _Army:
    def __init__(self, position: Position, side: Side) -> None:
        units, done = position.forces.of(side), position.done
        creatures = [unit.creature for unit in units]
        paydays = min(_INCOME_COUNTED, _turns_to_the_last(position) / 2) * position.setup.replacements
        unspent = position.saved_points(side) + paydays * income(position, side)
        self.points = sum(each.cost for each in creatures) + unspent
        self.might = fsum(sqrt(each.attack_points * each.defense) for each in creatures)
        self.can_pray = not why_not_pray(position, side)
        self.stragglers = fsum(
            unit.creature.cost * (1 if unit.id in done.rally_rolled else 1 - float(RALLY_CHANCE))
            for unit in units
            if unit.id not in done.rallied and not in_command(position.forces, unit)
        )
        """The points that can be expected not to move."""


def _turns_to_the_last(position: Position) -> float:
    """This one included."""
    return (position.setup.last_turn or inf) - position.turn + 1


def _sides_turns(position: Position, turns: float) -> float:
    """How many movement phases are to come in so many turns, of which this is the first."""
    return 2 * turns - (position.side is not position.first) - (position.phase is Phase.COMBAT)
