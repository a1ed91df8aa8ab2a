"""Buying an army."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from mythfire.ai.army.needs import ArmyTotals, fliers_out_of_reach
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.tables import Creature, Tables

_MOST_UNITS = 400
"""A battle's file holds no more for one side."""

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
_POINTS_REDRAWN = 300


def suggest_army(have: Sequence[Creature], points: int, tables: Tables, seed: int) -> tuple[Creature, ...]:
    """`have`, and after it what fills the points left with a sound army."""
    chance = Random(seed)
    drafts = []
    for attempt in range(_DRAFTS):
        army = _draft(have, points, tables, chance, thrifty=attempt % 2 == 1)
        totals = ArmyTotals.of(army)
        flaws = _faults(totals, tables), points - totals.cost
        if not any(flaws):
            return army
        drafts.append((flaws, army))
    return min(drafts, key=lambda draft: draft[0])[1]


def why_no_army(points: int, tables: Tables) -> Refusal | None:
    affordable = [each for each in tables.creatures.values() if each.cost <= points]
    lack = f"These tables have no army that can be bought for {points} points"
    if not affordable:
        return Refusal("A1", f"{lack}: every creature costs more.")
    if all(each.fly for each in affordable):
        return Refusal("A2", f"{lack}: fliers may not outnumber the rest, and every creature within that price flies.")
    return None


def suggest_army_to_a_player(have: Sequence[Creature], points: int, tables: Tables, seed: int) -> tuple[Creature, ...]:
    """A small army can seldom afford to destroy every flier, so several are drawn up to find one that could."""
    chance = Random(seed)
    army = first = suggest_army(have, points, tables, seed)
    for _ in range(_POINTS_REDRAWN // points):
        if not fliers_out_of_reach(army, tables):
            return army
        army = suggest_army(have, points, tables, chance.getrandbits(60))
    return first


def _draft(
    have: Sequence[Creature], points: int, tables: Tables, chance: Random, *, thrifty: bool
) -> tuple[Creature, ...]:
    """Buys to its taste, but mends each fault as it appears: at the least cost, if `thrifty`."""
    # Squaring gives each army a few favorites, and so a character.
    taste = {
        kind: (1 - chance.random()) ** 2 * (1 if each.walk else _AIRBOUND) for kind, each in tables.creatures.items()
    }
    army, totals = list(have), ArmyTotals.of(have)
    while len(army) < _MOST_UNITS and (offered := _on_offer(totals, points, tables)):
        if mending := _mending_kinds(totals, points, tables, thrifty=thrifty):
            offered = [each for each in offered if each.kind in mending]
        army += chance.choices(offered, [taste[each.kind] for each in offered])
        totals = totals.plus(army[-1])
    return tuple(army)


@lru_cache(maxsize=1024)
def _mending_kinds(army: ArmyTotals, points: int, tables: Tables, *, thrifty: bool) -> frozenset[str]:
    """Those on offer that mend a shortcoming. Most drafts begin alike, so the answers are kept."""
    if not (faults := _shortcomings(army, tables)):
        return frozenset()
    offered = _on_offer(army, points, tables)
    mended = {each.kind: (faults - _shortcomings(army.plus(each), tables)) / each.cost for each in offered}
    least = max(mended.values()) if thrifty else 0
    return frozenset(kind for kind, share in mended.items() if share > 0 and share >= least)


def _on_offer(army: ArmyTotals, points: int, tables: Tables) -> list[Creature]:
    left, room_aloft = points - army.cost, army.fliers_over_the_rest < 0
    return [each for each in tables.creatures.values() if each.cost <= left and (room_aloft or not each.fly)]


def _shortcomings(army: ArmyTotals, tables: Tables) -> float:
    return _faults(army, tables) + _IMPRUDENT * _wants(army, tables)


def _wants(army: ArmyTotals, tables: Tables) -> float:
    """Zero for an army that can lose a leader or an archer, and still move and still bring down a flier."""
    leaders = army.cost // _POINTS_A_LEADER - army.leaders
    archers = army.cost // _POINTS_AN_AIR_STRENGTH - army.whole_air_strength
    return (leaders if leaders > 0 and army.followers else 0) + (archers if archers > 0 and tables.has_fliers else 0)


def _faults(army: ArmyTotals, tables: Tables) -> float:
    """Zero for an army that is legal and draws no warning."""
    return (
        _ILLEGAL * max(0, army.fliers_over_the_rest)
        + army.unled()
        + army.walkers_unled()
        + army.air_strength_lacking(tables)
        + bool(army.lone_weakling())
        + len(army.unridden())
    )
