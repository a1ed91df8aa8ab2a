"""A whole movement phase, thought out within a budget of evaluations."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from math import ceil, fsum
from random import Random
from typing import NamedTuple

from mythfire.ai.tactics.climbing import Climber
from mythfire.ai.tactics.judgment import PLAIN, Judgment
from mythfire.ai.tactics.marching import march
from mythfire.ai.tactics.outlook import Outlook, able_to_move
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.rehearsal import proven
from mythfire.ai.tactics.script import Script, Temper
from mythfire.rules.orders import Move
from mythfire.rules.position import Position

_WARINESS = (0.5, 0.15, 1.0, 0.3, 0.0, 0.7)
"""Of the scripted plans, in turn."""

_NERVES = (1.0, 0.5, 1.6, 1.0)
"""Of the climbs, in turn, so that the rehearsals have bold plans and careful ones to choose from."""

_FULL_EFFORT_UNITS = 20
"""With more units than this on the board, evaluations and rehearsals cost so much that fewer are made."""

_FOREGONE = 3
"""A side that is worth this many times the other needs no rehearsals, and nor does the other."""


class Effort(NamedTuple):
    judgment: Judgment = PLAIN
    lapses: float = 0
    """The chance that a script overlooks a piece, as it gathers attackers."""
    drafts: int = 1
    """Scripted plans."""
    climbs: int = 0
    """How many of the best drafts are bettered by small changes."""
    tries: int = 0
    """Changes tried in one climb, for each unit that can move."""
    rehearsals: int = 0
    """Shared among the plans that the climbs end in."""


def movement(
    position: Position, effort: Effort, chance: Random, should_stop: Callable[[], bool]
) -> Iterator[tuple[Move, Position]]:
    """Each move with the position after it."""
    considered: set[str] = set()
    while movers := able_to_move(position) - considered:
        plan = best_plan(Outlook(position, movers, effort.judgment), effort, chance, should_stop)
        considered.update(movers)
        # Any later plan is only for riders, and for stragglers that a leader has come to.
        effort = effort._replace(rehearsals=0)
        for order, position in march(plan, should_stop):
            yield order, position
            # A rider that has been carried may still walk (M1).
            considered.discard(position.forces[order.unit].rider or "")
        if should_stop():
            return


def best_plan(outlook: Outlook, effort: Effort, chance: Random, should_stop: Callable[[], bool]) -> Plan:
    drafts = []
    for at, wariness in zip(range(effort.drafts), cycle(_WARINESS)):
        temper = Temper(wariness, whim=at / effort.drafts, lapses=effort.lapses)
        drafts.append(Script(outlook, temper, chance, should_stop).plan())
        if not effort.climbs or should_stop():
            return drafts[0]
    share = min(1, _FULL_EFFORT_UNITS / len(outlook.scene.by_id))
    tries = ceil(effort.tries * len(outlook.movers) * share**1.5)
    climber, plans = Climber(outlook, chance, should_stop), []
    for nerves in islice(cycle(_NERVES), effort.climbs):
        start = max(drafts, key=partial(outlook.score, nerves=nerves))
        drafts.remove(start)
        plans.append(climber.climb(start, tries, nerves))
        if should_stop():
            return plans[0]
    plans.sort(key=outlook.score, reverse=True)
    distinct = list({tuple(plan.posts.values()): plan for plan in plans}.values())
    rehearsals = int(effort.rehearsals * share)
    if rehearsals < 2 * len(distinct) or not _is_in_the_balance(outlook):
        return plans[0]
    return proven(distinct, outlook.judgment, rehearsals, chance, should_stop)


def _is_in_the_balance(outlook: Outlook) -> bool:
    """Whether the armies are close enough to fight, and near enough in worth for it to matter how."""
    scene = outlook.scene
    weaker, stronger = sorted(fsum(piece.worth for piece in side) for side in (scene.ours, scene.theirs))
    in_touch = any(area.danger for piece in outlook.movers for area in outlook.areas(piece))
    return in_touch and stronger < _FOREGONE * weaker
