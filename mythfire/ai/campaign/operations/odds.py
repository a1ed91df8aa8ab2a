"""The chances of a march's fights, by sea and by land, in the few figures that weighing it needs."""

from typing import NamedTuple

from mythfire.ai.campaign.judgment.threats import rough_chance
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import March
from mythfire.campaign.model.position import Party, WarPosition
from mythfire.campaign.rules.operations.sea_battles import sea_battle


class SeaOdds(NamedTuple):
    """The mover's."""

    wins: float
    loses: float
    sunk: float
    enemy_sunk: float
    all_sink: float


class BattleOdds(NamedTuple):
    """The mover's."""

    wins: float
    loss: float
    enemy_loss: float
    general_dies: float
    enemy_general_dies: float


_sea_odds: dict[tuple[int, int, int, int], SeaOdds] = {}


def sea_odds(position: WarPosition, side: Side, march: March, space: str, ships: int, enemy_ships: int) -> SeaOdds:
    """Of an interception there, which the rules work out once for each edge and pair of fleets."""
    theatre, numbers = position.theatre, position.numbers
    edge = theatre.seamanship[side] + theatre.generals[march.general].skill
    edge -= theatre.seamanship[side.enemy] + numbers.interceptor_skill
    key = edge, numbers.ships_a_bonus, ships, enemy_ships
    if key not in _sea_odds:
        results = sea_battle(position, side, march, space).results()
        won, lost = ([sunk for winner, sunk in results if winner is each] for each in (side, side.enemy))
        counts = len(won), len(lost), sum(lost), sum(won), lost.count(ships)
        _sea_odds[key] = SeaOdds(*(count / len(results) for count in counts))
    return _sea_odds[key]


def battle_odds(position: WarPosition, side: Side, march: March, party: Party, defender: str) -> BattleOdds:
    points, against = party.points, position.troops.points(march.goal)
    wins, stake = rough_chance(points, against), min(points, against)
    return BattleOdds(wins, stake * (0.8 - 0.5 * wins), stake * (0.3 + 0.5 * wins), 0.5 - 0.4 * wins, 0.1 + 0.4 * wins)
