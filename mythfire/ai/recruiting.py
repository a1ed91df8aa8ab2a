"""Buying an army."""

from collections.abc import Sequence
from random import Random

from mythfire.ai import needs
from mythfire.rules.army import cost_of
from mythfire.rules.tables import Creature, Tables

_DRAFTS = 40
"""Armies drawn up before settling for the best, if none is perfect."""

_ILLEGAL = 100
"""What one flier too many weighs against a fault that draws a warning."""

_IMPRUDENT = 0.02
"""What a want weighs that draws none."""

_AIRBOUND = 0.4
"""The taste for a creature that can never land, and so can never dig an enemy out of cover."""

_POINTS_AN_AIR_STRENGTH = 5
_POINTS_A_LEADER = 10


def suggest(have: Sequence[Creature], points: int, tables: Tables, seed: int) -> tuple[Creature, ...]:
    """`have`, and after it what fills the points left with a sound army."""
    chance = Random(seed)
    drafts = []
    for attempt in range(_DRAFTS):
        army = _draft(have, points, tables, chance, thrifty=attempt % 2 == 1)
        flaws = _faults(army, tables), points - cost_of(army)
        if not any(flaws):
            return army
        drafts.append((flaws, army))
    return min(drafts, key=lambda draft: draft[0])[1]


def _draft(
    have: Sequence[Creature], points: int, tables: Tables, chance: Random, *, thrifty: bool
) -> tuple[Creature, ...]:
    """Buys to its taste, but mends each fault as it appears: at the least cost, if `thrifty`."""
    # Squaring gives each army a few favorites, and so a character.
    taste = {
        kind: (1 - chance.random()) ** 2 * (1 if each.walk else _AIRBOUND) for kind, each in tables.creatures.items()
    }
    army, left = list(have), points - cost_of(have)
    while offered := _on_offer(army, left, tables):
        if faults := _shortcomings(army, tables):
            mended = {each.kind: (faults - _shortcomings([*army, each], tables)) / each.cost for each in offered}
            least = max(mended.values()) if thrifty else 0
            offered = [each for each in offered if mended[each.kind] > 0 and mended[each.kind] >= least] or offered
        army += chance.choices(offered, [taste[each.kind] for each in offered])
        left -= army[-1].cost
    return tuple(army)


def _on_offer(army: Sequence[Creature], left: float, tables: Tables) -> list[Creature]:
    room_aloft = 2 * sum(creature.fly > 0 for creature in army) < len(army)
    return [each for each in tables.creatures.values() if each.cost <= left and (room_aloft or not each.fly)]


def _shortcomings(army: Sequence[Creature], tables: Tables) -> float:
    return _faults(army, tables) + _IMPRUDENT * _wants(army, tables)


def _wants(army: Sequence[Creature], tables: Tables) -> float:
    """Zero for an army that can lose a leader or an archer, and still move and still bring down a flier."""
    cost = cost_of(army)
    leaders = cost // _POINTS_A_LEADER - sum(creature.leads > 0 for creature in army)
    archers = cost // _POINTS_AN_AIR_STRENGTH - sum(int(needs.air_strength(creature)) for creature in army)
    has_fliers = any(creature.fly for creature in tables.creatures.values())
    return max(0, leaders) * any(map(needs.follows, army)) + max(0, archers) * has_fliers


def _faults(army: Sequence[Creature], tables: Tables) -> float:
    """Zero for an army that is legal and draws no warning."""
    return (
        _ILLEGAL * needs.spare_fliers(army)
        + needs.unled(army)
        + needs.walkers_unled(army)
        + needs.air_strength_lacking(army, tables)
        + bool(needs.lone_weakling(army))
        + len(needs.unridden(army))
    )
