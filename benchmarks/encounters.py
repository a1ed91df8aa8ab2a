"""Encounters such as a war brings about, and how the engine settles them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from mythfire.battle.model.setup import Player, Seat
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import Report
from mythfire.campaign.model.position import Encounter
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.model.theatre import General, Theatre
from mythfire.campaign.model.troops import Troop, points_of
from mythfire.cli.progress import games_progress
from mythfire.files.formats.tables import standard_tables
from mythfire.mapgen.themes import THEMES
from mythfire.play.campaign.battles import battle_setup, report_of, settle
from mythfire.play.session import BattleResult

_POINTS = (1, 45, 13)
"""The least, the most and the likeliest of a host."""
_EVEN_MATCHES = 0.7
"""The share of hosts that stand against a march of about their size. The others are of any size."""
_UNEVENNESS = 0.35
"""Of those: the spread of the logarithm of their ratio."""
_MOST_BREEDS = 5
_MOST_SOLDIERS = 0.6
"""Of a host's units."""
_LEADERLESS = 0.2
_SKILLS = (0, 1, 1, 2, 2)


class FoughtEncounter(NamedTuple):
    encounter: Encounter
    report: Report


def bare_war() -> WarSetup:
    """Only what a battle needs of one, so that retuning a theatre changes no figure here."""
    theatre = Theatre("", {}, {}, {}, {}, {}, {}, {})
    return WarSetup(theatre, standard_tables(), {side: Player(side.label) for side in Side}, {}, {})


def some_battles(
    war: WarSetup, series: str, count: int, changed: Callable[[Encounter], Encounter] = lambda encounter: encounter
) -> list[FoughtEncounter]:
    """Each follows from the name of its series and its number alone."""
    battles = []
    with games_progress(count) as advance:
        for number in range(count):
            chance = Random(f"{series} {number}")
            battles.append(_fought(war, changed(some_encounter(war, chance)), chance))
            advance()
    return battles


def _fought(war: WarSetup, encounter: Encounter, chance: Random) -> FoughtEncounter:
    """By `normal` against `normal`."""
    setup = battle_setup(war, encounter, war.year, chance.getrandbits(60))
    result = BattleResult.of(settle(setup, dict.fromkeys(Side, Seat.NORMAL), chance.getrandbits(60)).position)
    assert result
    return FoughtEncounter(encounter, report_of(result, encounter))


def mirrored(encounter: Encounter) -> Encounter:
    """The march meets its own like."""
    attacker, defender = encounter.attacker, encounter.attacker.enemy
    march, general = encounter.hosts[attacker], encounter.generals[attacker]
    host = tuple(troop._replace(number=troop.number + len(march)) for troop in march)
    twin = general and replace(general, name=defender, side=defender)
    return replace(encounter, hosts={attacker: march, defender: host}, generals={attacker: general, defender: twin})


def some_encounter(war: WarSetup, chance: Random) -> Encounter:
    attacker = chance.choice(list(Side))
    least, most, _ = _POINTS
    marching = min(war.theatre.numbers.most_march_points, chance.triangular(*_POINTS))
    is_even = chance.random() < _EVEN_MATCHES
    standing = marching * chance.lognormvariate(0, _UNEVENNESS) if is_even else chance.triangular(least, most, least)
    numbered: Counter[str] = Counter()
    hosts = {
        attacker: _some_host(war, marching, numbered, chance),
        attacker.enemy: _some_host(war, min(most, max(least, standing)), numbered, chance),
    }
    generals: dict[Side, General | None] = {side: General(side, side, chance.choice(_SKILLS)) for side in Side}
    if chance.random() < _LEADERLESS:
        generals[attacker.enemy] = None
    return Encounter("field", chance.choice(list(THEMES)), attacker, hosts, generals)


def _some_host(war: WarSetup, points: float, numbered: Counter[str], chance: Random) -> tuple[Troop, ...]:
    """Soldiers, and the few kinds that its cities breed."""
    numbers, creatures = war.theatre.numbers, war.tables.creatures
    bred = [kind for kind in creatures if kind not in (numbers.general_kind, numbers.soldier_kind)]
    breeds = chance.sample(bred, chance.randint(1, _MOST_BREEDS))
    soldiers = chance.uniform(0, _MOST_SOLDIERS)
    host: list[Troop] = []
    while (left := points - points_of(host)) >= creatures[numbers.soldier_kind].cost:
        affordable = [kind for kind in breeds if creatures[kind].cost <= left]
        kind = chance.choice(affordable) if affordable and chance.random() > soldiers else numbers.soldier_kind
        numbered[kind] += 1
        host.append(Troop(kind, numbered[kind], "field", creatures[kind].cost))
    return tuple(host)
