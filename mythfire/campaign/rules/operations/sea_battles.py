"""O5: interception."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from mythfire.battle.model.dice import FACES
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import Fate, Ledger, LedgerLine, SeaBattleFought, total
from mythfire.campaign.model.orders import March
from mythfire.campaign.model.position import MarchUnderWay, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.model.troops import Troop
from mythfire.campaign.rules.operations.arriving import arrive
from mythfire.campaign.rules.operations.turns import turn_back
from mythfire.campaign.rules.resolution import Resolution
from mythfire.campaign.rules.zones import sea_zones, ships_covering
from mythfire.common.frozen import FrozenDict
from mythfire.common.words import listed


class SeaBattle(NamedTuple):
    fleets: Mapping[Side, list[Troop]]
    modifiers: Mapping[Side, Ledger]

    def result(self, dice: Mapping[Side, int]) -> tuple[Side | None, int]:
        """The winner, and how many ships the loser loses."""
        margin = dice[Side.WEST] - dice[Side.EAST] + total(self.modifiers[Side.WEST]) - total(self.modifiers[Side.EAST])
        if not margin:
            return None, 0
        return Side.WEST if margin > 0 else Side.EAST, min(abs(margin), *map(len, self.fleets.values()))

    def results(self) -> list[tuple[Side | None, int]]:
        """One for each throw of the two dice, all equally likely."""
        return [self.result(dict(zip(Side, dice, strict=True))) for dice in product(FACES, FACES)]


def interception_spaces(position: WarPosition, side: Side, march: March) -> list[str]:
    if not position.party(march).ships:
        return []
    watched = sea_zones(position, side.enemy)
    return [space for space in march.path[1:] if space in watched]


def sea_battle(position: WarPosition, side: Side, march: March, space: str) -> SeaBattle:
    """If that side's march is intercepted there."""
    theatre, numbers = position.theatre, position.numbers
    fleets = {side: list(position.party(march).ships), side.enemy: ships_covering(position, side.enemy, space)}
    skills = {
        side: LedgerLine(named(march.general), theatre.generals[march.general].skill, "the general's skill"),
        side.enemy: LedgerLine("Interceptor", numbers.interceptor_skill, "in place of a general's skill"),
    }
    modifiers = {}
    for each in Side:
        more = max(0, len(fleets[each]) - len(fleets[each.enemy]))
        size = LedgerLine("Larger fleet", more // numbers.ships_a_bonus, f"1 for every {numbers.ships_a_bonus} more")
        lines = LedgerLine("Seamanship", theatre.seamanship[each]), skills[each], size
        modifiers[each] = tuple(line for line in lines if line.amount)
    return SeaBattle(fleets, modifiers)


def why_not_intercept(position: WarPosition, march: MarchUnderWay, space: str) -> Refusal | None:
    spaces = interception_spaces(position, march.side, march.order)
    if space in spaces:
        return None
    return Refusal("O5", f"The fleet can be intercepted only at {listed(map(named, spaces), 'or')}.")


def intercept(war: Resolution, march: MarchUnderWay, space: str) -> None:
    mover = march.side
    battle = sea_battle(war.position, mover, march.order, space)
    dice = FrozenDict({side: war.roll() for side in (mover, mover.enemy)})
    totals = FrozenDict({side: dice[side] + total(battle.modifiers[side]) for side in Side})
    winner, sunk = battle.result(dice)
    ships = FrozenDict({side: len(fleet) for side, fleet in battle.fleets.items()})
    war.tell(SeaBattleFought(space, mover, ships, dice, totals, winner))
    if winner:
        war.add_successes(winner, war.numbers.sea_successes)
        newest_first = sorted(battle.fleets[winner.enemy], key=lambda ship: -ship.number)
        war.lose(winner.enemy, newest_first[:sunk], Fate.SANK)
    if not (party := war.position.party(march.order)).ships:
        war.lose(mover, party.creatures, Fate.SANK)
        war.kill(march.order.general)
    (arrive if winner is mover else turn_back)(war, march)
