"""Saves of wars that random orders have brought to a moment which random clicks would seldom reach."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random

from mythfire.battle.model.orders import Resign
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import WarOrder
from mythfire.campaign.model.position import Waiting, WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.record import WarRecord
from mythfire.campaign.rules.legal_orders import legal_orders
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.formats.campaign.writing import war_text
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder

_CAMPAIGNS = (Path(__file__).parents[1] / "samples" / "campaign.yaml", *Folder.CAMPAIGNS.shipped().values())
_YEARS = 2

MOMENTS: dict[str, Callable[[WarPosition], object]] = {
    "operations": lambda position: position.phase is WarPhase.OPERATIONS,
    "interception": lambda position: position.waiting is Waiting.INTERCEPTION,
    "defense": lambda position: position.waiting is Waiting.DEFENSE,
    "battle": lambda position: position.waiting is Waiting.BATTLE,
    "winter": lambda position: position.phase is WarPhase.WINTER,
    "the end": lambda position: position.outcome,
}


def some_war_order(position: WarPosition, chance: Random) -> WarOrder:
    """Each kind of order is as likely as any other."""
    kinds: dict[type, list[WarOrder]] = {}
    for order in legal_orders(position):
        kinds.setdefault(type(order), []).append(order)
    del kinds[Resign]
    return chance.choice(chance.choice(list(kinds.values())))


def save_a_war_under_way(moment: str, chance: Random) -> Path:
    """A short one. It is at its end if the moment never came."""
    setup = open_campaign(chance.choice(_CAMPAIGNS)).setup
    seats = {Side.WEST: Seat.PERSON, Side.EAST: chance.choice([Seat.PERSON, Seat.EASY])}
    players = {side: replace(player, seat=seats[side]) for side, player in setup.players.items()}
    war = WarRecord(replace(setup, players=players, years=setup.year + _YEARS - 1, seed=chance.randrange(10**6)))
    while not (war.position.outcome or MOMENTS[moment](war.position)):
        war.play(some_war_order(war.position, chance))
    path = Folder.SAVES.path / "Under way.yaml"
    disk.overwrite(path, war_text(war))
    return path
