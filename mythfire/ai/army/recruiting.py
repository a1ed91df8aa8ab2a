"""Buying an army."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from random import Random

from mythfire.ai.army.characters import Budget, draw_budget, pick_character
from mythfire.ai.army.needs import ArmyTotals, fliers_out_of_reach
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import cost_of

_MOST_UNITS = 400
"""A battle's file holds no more for one side."""

_BUDGETS = 8
"""Tried before settling for the best army, if none is perfect."""

_ENDINGS = 6
"""Times that a draft's last purchases are made anew, to come out sound and at the points exactly."""

_ILLEGAL = 100
"""What one flier too many weighs against a fault that draws a warning."""

_TIGHT = 0.7
"""Once each place left must take this share of the dearest planned kind's cost, the army is running out of places."""

_WHIM = 1.3
_POINTS_REDRAWN = 300


def suggest_army(have: Sequence[Creature], points: int, tables: Tables, seed: int) -> tuple[Creature, ...]:
    """`have`, and after it what fills the points left with a sound army. The seed picks its character."""
    return _best(_drafts(have, points, tables, Random(seed)), len(have), points, tables)


def fitted_army(army: Sequence[Creature], points: int, tables: Tables, seed: int) -> tuple[Creature, ...]:
    """As like `army` as it can be at these points: with few units dropped, and its own kinds bought before others."""
    kept, chance = list(army), Random(seed)
    while (totals := ArmyTotals.of(kept)).cost > points or totals.fliers_over_the_rest > 0:
        kept = _without_one(kept, totals.cost - points, tables)
    own = {each: count * each.cost for each, count in Counter(army).items()}
    alike = (_filled(kept, points, tables, own, chance, thrifty=False) for _ in range(_ENDINGS))
    return _best(chain(alike, _drafts(kept, points, tables, chance)), len(kept), points, tables)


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


def _without_one(army: list[Creature], excess: float, tables: Tables) -> list[Creature]:
    """The loss that leaves it soundest, then keeps its kinds, then sheds little beyond the `excess` points."""
    counts = Counter(army)
    last = {each: at for at, each in enumerate(army)}
    rests = {each: army[:at] + army[at + 1 :] for each, at in last.items()}

    def harm(kind: Creature) -> tuple[float, ...]:
        faults = _faults(ArmyTotals.of(rests[kind]), tables)
        return faults, counts[kind] == 1, max(0, kind.cost - excess), -counts[kind] * kind.cost

    return rests[min(rests, key=harm)]


def _best(drafts: Iterable[list[Creature]], kept: int, points: int, tables: Tables) -> tuple[Creature, ...]:
    """The first that is sound and spends every point, or else the nearest to it. Its first `kept` keep their order."""
    flawed = []
    for army in drafts:
        totals = ArmyTotals.of(army)
        flaws = _faults(totals, tables), points - totals.cost
        if not any(flaws):
            return _by_kind(army, kept)
        flawed.append((flaws, army))
    return _by_kind(min(flawed, key=lambda draft: draft[0])[1], kept)


def _by_kind(army: Sequence[Creature], kept: int) -> tuple[Creature, ...]:
    return (*army[:kept], *Counter(army[kept:]).elements())


def _drafts(have: Sequence[Creature], points: int, tables: Tables, chance: Random) -> Iterator[list[Creature]]:
    for attempt in range(_BUDGETS):
        # A character is given up only if it keeps failing, or the easiest to buy would be the commonest.
        if attempt == 0 or attempt >= _BUDGETS // 2:
            character = pick_character(points - cost_of(have), tables, chance)
        budget = draw_budget(character, have, points, tables, chance)
        yield (army := _filled(have, points, tables, budget, chance, thrifty=False))
        for ending in range(_ENDINGS):
            kept = army[: max(len(have), len(army) - 2 - ending)]
            planned = budget if ending < _ENDINGS // 2 else {}
            yield _filled(kept, points, tables, planned, chance, thrifty=attempt % 2 == 1)


def _filled(
    have: Sequence[Creature], points: int, tables: Tables, budget: Budget, chance: Random, *, thrifty: bool
) -> list[Creature]:
    """Keeps to the budget where it can, and mends each fault as it appears: at the least cost, if `thrifty`."""
    army, totals, bought = list(have), ArmyTotals.of(have), Counter(have)
    while len(army) < _MOST_UNITS and (offered := _on_offer(totals, points, tables)):
        planned = [each for each in offered if each in budget]
        # One of each planned kind comes first, since they may mend each other's faults.
        is_mending = _faults(totals, tables) and all(bought[each] for each in planned)
        remedies = (_mending(totals, among, tables, thrifty=thrifty) for among in (planned, offered) if is_mending)
        if remedy := next(filter(None, remedies), None):
            offered = remedy
        elif (points - totals.cost) / (_MOST_UNITS - len(army)) > _dearest(planned or offered).cost * _TIGHT:
            offered = [_dearest(offered)]
        if planned := [each for each in offered if each in budget]:
            # The kind that is furthest behind its share. At the start that is each of them, so the dearest goes first.
            behind = {each: bought[each] * each.cost / budget[each] * chance.uniform(1, _WHIM) for each in planned}
            army.append(min(planned, key=lambda each: (behind[each], -each.cost)))
        else:
            army += chance.choices(offered, [each.cost for each in offered])
        totals = totals.plus(army[-1])
        bought[army[-1]] += 1
    return army


def _mending(army: ArmyTotals, offered: Sequence[Creature], tables: Tables, *, thrifty: bool) -> list[Creature]:
    faults = _faults(army, tables)
    mended = {each: (faults - _faults(army.plus(each), tables)) / each.cost for each in offered}
    least = max(mended.values(), default=0) if thrifty else 0
    return [each for each, share in mended.items() if share > 0 and share >= least]


def _on_offer(army: ArmyTotals, points: int, tables: Tables) -> list[Creature]:
    left, room_aloft = points - army.cost, army.fliers_over_the_rest < 0
    return [each for each in tables.creatures.values() if each.cost <= left and (room_aloft or not each.fly)]


def _dearest(creatures: Sequence[Creature]) -> Creature:
    return max(creatures, key=lambda each: each.cost)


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
