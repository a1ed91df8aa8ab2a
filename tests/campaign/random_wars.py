"""Seeded random wars in the Narrows, crowded and rich enough for every kind of order and event to come up."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random

from mythfire.battle.model.orders import Resign
from mythfire.campaign.model.numbers import Vocation
from mythfire.campaign.model.orders import Intercept, March, Report, Scheme, Scrap, WarOrder
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.record import WarRecord
from mythfire.campaign.rules.legal_orders import legal_orders
from mythfire.campaign.rules.operations.arriving import encounter
from mythfire.campaign.rules.referee import WarStep
from tests.campaign.narrows import narrows_setup

SEEDS = range(12)
_KINDS = ["man", "goblin", "ogre", "giant", "griffin"]
_WEIGHTS = {March: 6, Intercept: 3, Scrap: 0.2, Resign: 0}


@cache
def random_war(seed: int) -> WarRecord:
    """Played to its end. Shared between tests, so leave it as it is."""
    chance = Random(seed)
    record = WarRecord(narrows_setup(seed=seed, years=4, **_random_start(chance)))
    while not record.position.outcome:
        step = record.play(_random_order(record.position, chance))
        assert isinstance(step, WarStep), step
    return record


def all_steps() -> Iterator[tuple[WarPosition, WarStep]]:
    """Of all the wars, each with the position before it."""
    for record in map(random_war, SEEDS):
        yield from ((record.position_after(done), step) for done, step in enumerate(record.steps))


def with_little_influence(position: WarPosition) -> WarPosition:
    """So that the sways, one for each city and amount, are quick to list."""
    sides = {side: it._replace(influence=min(it.influence, 6)) for side, it in position.sides.items()}
    return position._replace(sides=sides)


def _random_start(chance: Random) -> dict:
    taken = chance.choice([[], [], ["ford", "mine"]])
    manned = chance.sample(["throne", "quay", "meadow", "reef", "keep", "cove", "ford", "farm", "market", "grove"], 8)
    return {
        "west": {"vocation": chance.choice(list(Vocation)), "influence": 30, "renown": chance.randrange(200)},
        "east": {"vocation": chance.choice(list(Vocation)), "influence": 30, "dead": ["kira"]},
        "states": {
            "crown": {"will": chance.randint(3, 12), "treasury": chance.choice([0, 3000]), "resentment": 6},
            "horde": {"will": chance.randint(3, 12)},
            "guild": {"will": chance.choice([0, 2, 10])},
        },
        "holders": dict.fromkeys(taken, "west"),
        "hosts": {space: chance.choices(_KINDS, k=chance.randint(1, 4)) for space in manned + taken},
        "fleets": {"quay": {"crown": chance.randint(1, 5)}, "cove": {"horde": 1}, "market": {"guild": 2}},
    }


def _random_order(position: WarPosition, chance: Random) -> WarOrder:
    """The kind is chosen first, so that the many sways do not crowd out the rest."""
    kinds: dict[object, list[WarOrder]] = {}
    for order in legal_orders(with_little_influence(position)):
        kinds.setdefault(order.deed if isinstance(order, Scheme) else type(order), []).append(order)
    [orders] = chance.choices(list(kinds.values()), [_WEIGHTS.get(kind, 1) for kind in kinds])
    order = chance.choice(orders)
    if not isinstance(order, Report):
        return order
    battle = encounter(position, position.march)
    fought = [troop.id for host in battle.hosts.values() for troop in host]
    fought += [general.name for general in battle.generals.values() if general]
    return replace(order, fallen=tuple(name for name in fought if chance.random() < 0.4))
