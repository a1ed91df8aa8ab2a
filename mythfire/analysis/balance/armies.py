"""The armies that are put on trial."""

from collections.abc import Sequence
from random import Random

from mythfire.ai.army import needs
from mythfire.ai.army.recruiting import suggest_army, why_no_army
from mythfire.analysis.self_play.match import MusterError
from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import Army, army_faults

ArmyList = tuple[Creature, ...]

_FEATURED_KINDS = 2
_FEATURED_SHARE = 0.3
"""Of an army's points, for each featured kind. More tells more about it, but leaves too little for leaders."""

_DRAFTS = 50
_SOLD = 0.3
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


def variation(army: ArmyList, tables: Tables, chance: Random) -> ArmyList:
    """With some of its units sold, and others bought."""
    core = [creature for creature in army if chance.random() > _SOLD]
    return _completed(core, DEFAULT_POINTS, tables, chance) or army


def one_kind_army(creature: Creature, tables: Tables) -> ArmyList | None:
    """As many as can be led, by the cheapest leader on foot, who also gets the points left over. None if none can."""
    leaders = [each for each in tables.creatures.values() if needs.leads_anyone(each) and not each.fly]
    leader = min(leaders, key=lambda each: each.cost, default=None)
    for count in range(int(DEFAULT_POINTS // creature.cost), 0, -1):
        escort = (leader,) * int((DEFAULT_POINTS - count * creature.cost) // leader.cost) if leader else ()
        army = (creature,) * count + escort
        needs_leaders = leader and needs.follows(creature) and (len(escort) < _FEWEST_LEADERS or needs.unled(army))
        if _is_legal(army, DEFAULT_POINTS) and not needs_leaders:
            return army
    return None


def _completed(core: Sequence[Creature], points: int, tables: Tables, chance: Random) -> ArmyList | None:
    army = suggest_army(core, points, tables, chance.getrandbits(60))
    return army if _is_legal(army, points) else None


def _is_legal(army: ArmyList, points: int) -> bool:
    return not army_faults(Army("", points, army))
