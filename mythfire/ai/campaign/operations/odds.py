"""The chances of a march's fights, by sea and by land, in the few figures that weighing it needs."""

from typing import NamedTuple

from mythfire.ai.campaign.battle_estimate import BattleEstimate, estimate_battle
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import March
from mythfire.campaign.model.position import Encounter, Party, WarPosition
from mythfire.campaign.rules.operations.sea_battles import sea_battle
from mythfire.common.bounded_cache import BoundedCache


class SeaOdds(NamedTuple):
    """The mover's."""

    wins: float
    loses: float
    sunk: float
    enemy_sunk: float
    all_sink: float


_sea_odds: BoundedCache[tuple[int, ...], SeaOdds] = BoundedCache(most=4096)


def sea_odds(position: WarPosition, side: Side, march: March, space: str, ships: int, enemy_ships: int) -> SeaOdds:
    """Of an interception there, which the rules work out once for each edge and pair of fleets."""
    theatre, numbers = position.theatre, position.numbers
    edge = theatre.seamanship[side] + theatre.generals[march.general].skill
    edge -= theatre.seamanship[side.enemy] + numbers.interceptor_skill
    key = edge, numbers.ships_a_bonus, ships, enemy_ships
    if (odds := _sea_odds.get(key)) is None:
        results = sea_battle(position, side, march, space).results()
        won, lost = ([sunk for winner, sunk in results if winner is each] for each in (side, side.enemy))
        counts = len(won), len(lost), sum(lost), sum(won), lost.count(ships)
        odds = _sea_odds.keep(key, SeaOdds(*(count / len(results) for count in counts)))
    return odds


def battle_odds(position: WarPosition, side: Side, march: March, party: Party, defender: str) -> BattleEstimate:
    """If the host at its goal stands under that general."""
    theatre, goal = position.theatre, march.goal
    hosts = {side: party.creatures, side.enemy: position.troops.host(goal)}
    generals = {side: theatre.generals[march.general], side.enemy: theatre.generals.get(defender)}
    encounter = Encounter(goal, theatre.spaces[goal].country, side, hosts, generals)
    return estimate_battle(position.setup.tables, theatre.numbers, encounter)
