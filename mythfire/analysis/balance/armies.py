"""The armies that are put on trial."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import ceil
from random import Random

from mythfire.ai.army import needs
from mythfire.ai.army.characters import is_cheap
from mythfire.ai.army.recruiting import suggest_army, why_no_army
from mythfire.analysis.self_play.match import MusterError
from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import Army, army_faults, cost_of, fliers_among

ArmyList = tuple[Creature, ...]

_FEATURED_KINDS = 2
_FEATURED_SHARE = 0.3
"""Of an army's points, for each featured kind. More tells more about it, but leaves too little for leaders."""

_DRAFTS = 50
_SWARMS = 0.4
"""The share of the mixes that are of cheap kinds alone. Numbers count for more than their parts, and chance would
seldom draw them together."""

_KINDS_IN_A_MIX = (2, 3, 3)
_MOST_SOLD = 0.4
"""Of an army's points, in a variation."""

_FEWEST_LEADERS = 2
"""With one, a single blow would halt the army."""


def usual_army(tables: Tables, points: int, chance: Random) -> ArmyList:
    """What the computer would buy for itself."""
    if refusal := why_no_army(points, tables):
        raise MusterError(refusal)
    return suggest_army((), points, tables, chance.getrandbits(60))


def featuring_army(tables: Tables, points: int, chance: Random) -> ArmyList:
    """Rich in a few kinds, so that a battle says much about them. The rest is bought to lead and cover them."""
    creatures = list(tables.creatures.values())
    for _ in range(_DRAFTS):
        featured = chance.sample(creatures, min(_FEATURED_KINDS, len(creatures)))
        core = [each for each in featured for _ in range(int(_FEATURED_SHARE * points / each.cost + chance.random()))]
        if army := _completed(core, points, tables, chance):
            return army
    return usual_army(tables, points, chance)


def mixed_army(tables: Tables, chance: Random) -> ArmyList:
    """Of two or three kinds in any proportion."""
    kinds = _affordable(tables)
    if chance.random() < _SWARMS:
        kinds = [each for each in kinds if is_cheap(each, tables)]
    for _ in range(_DRAFTS if kinds else 0):
        mixed = chance.sample(kinds, min(len(kinds), chance.choice(_KINDS_IN_A_MIX)))
        if army := _mix({each: chance.uniform(1, 3) for each in mixed}, tables, chance):
            return army
    return usual_army(tables, DEFAULT_POINTS, chance)


def pair_armies(tables: Tables, most: int, chance: Random) -> list[ArmyList]:
    """Each two kinds in equal shares, or `most` of those at random."""
    pairs = list(combinations(_affordable(tables), 2))
    armies = (_mix(dict.fromkeys(pair, 1), tables, chance) for pair in chance.sample(pairs, min(most, len(pairs))))
    return list(filter(None, armies))


def variation(army: ArmyList, tables: Tables, chance: Random) -> ArmyList:
    """With some units of one kind sold, for more of another that it has or for a new kind."""
    counts = Counter(army)
    for _ in range(_DRAFTS):
        sold = chance.choice(list(counts))
        bought = chance.choice(list(counts if chance.random() < 0.5 else tables.creatures.values()))
        fewer = ceil(chance.uniform(0, _MOST_SOLD) * DEFAULT_POINTS / sold.cost)
        varied = _topped_up(tuple((counts - Counter({sold: fewer})).elements()), {bought: 1}, tables)
        if Counter(varied) != counts and _is_legal(varied, DEFAULT_POINTS):
            return varied
    return army


def one_kind_army(creature: Creature, tables: Tables) -> ArmyList | None:
    """As many as can be led, by the cheapest leader on foot, who also gets the points left over. None if none can."""
    leader = needs.cheapest_leader(tables)
    for count in range(int(DEFAULT_POINTS // creature.cost), 0, -1):
        escort = (leader,) * int((DEFAULT_POINTS - count * creature.cost) // leader.cost) if leader else ()
        army = (creature,) * count + escort
        needs_leaders = leader and needs.follows(creature) and (len(escort) < _FEWEST_LEADERS or needs.unled(army))
        if _is_legal(army, DEFAULT_POINTS) and not needs_leaders:
            return army
    return None


def in_order(army: Sequence[Creature]) -> ArmyList:
    """The kind with the most points first, so that the same units always make the same list."""
    counts = Counter(army)
    return tuple(sorted(army, key=lambda each: (-counts[each] * each.cost, each.kind)))


def _affordable(tables: Tables) -> list[Creature]:
    return [each for each in tables.creatures.values() if each.cost <= DEFAULT_POINTS]


def _mix(shares: Mapping[Creature, float], tables: Tables, chance: Random) -> ArmyList | None:
    """With leaders, who may be fewer than the recruiter thinks sound."""
    army = _topped_up(_leaders_for(_topped_up((), shares, tables), tables, chance), shares, tables)
    return army if _is_legal(army, DEFAULT_POINTS) else None


def _leaders_for(army: ArmyList, tables: Tables, chance: Random) -> ArmyList:
    leader = needs.cheapest_leader(tables)
    if not leader or not (needs.unled(army) or needs.walkers_unled(army)):
        return ()
    sound = ceil(needs.unled(army) / (needs.FOLLOWERS_A_HEX * leader.leads))
    return (leader,) * chance.randint(_FEWEST_LEADERS, max(_FEWEST_LEADERS, sound))


def _topped_up(core: ArmyList, shares: Mapping[Creature, float], tables: Tables) -> ArmyList:
    """With the points left spent in these shares. What they cannot take goes to leaders, or to kinds that it has."""
    army = list(core)
    spare = [*filter(None, [needs.cheapest_leader(tables)]), *dict.fromkeys(core)]

    def fits(kind: Creature) -> bool:
        return cost_of(army) + kind.cost <= DEFAULT_POINTS and (not kind.fly or 2 * fliers_among(army) < len(army))

    while offered := [*filter(fits, shares)] or [*filter(fits, spare)][:1]:
        army.append(min(offered, key=lambda each: (army.count(each) + 0.5) * each.cost / shares.get(each, 1)))
    return in_order(army)


def _completed(core: Sequence[Creature], points: int, tables: Tables, chance: Random) -> ArmyList | None:
    army = suggest_army(core, points, tables, chance.getrandbits(60))
    return army if _is_legal(army, points) else None


def _is_legal(army: ArmyList, points: int) -> bool:
    return not army_faults(Army("", points, army))
