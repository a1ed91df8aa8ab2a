"""O8: taking a space once no host is in the field."""

from mythfire.battle.model.position import Victory
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import Ledger, LedgerLine, SiegeLaid, SpaceTaken, total
from mythfire.campaign.model.orders import March
from mythfire.campaign.model.position import MarchUnderWay, Readiness, WarEnding, WarOutcome, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules import holding
from mythfire.campaign.rules.operations.turns import move_in, turn_back
from mythfire.campaign.rules.resolution import Resolution
from mythfire.campaign.rules.zones import ships_covering
from mythfire.common.words import counted, number


def is_safe_capital(position: WarPosition, side: Side, space: str) -> bool:
    """Y6: whether the space is the capital of that side's enemy, who is still dominant."""
    return space == position.theatre.capital(side.enemy) and position.sides[side.enemy].dominant


def can_be_besieged(position: WarPosition, side: Side, space: str) -> bool:
    is_hostile_fortress = position.theatre.spaces[space].is_fortress and position.holders[space] is not side
    return is_hostile_fortress and not is_safe_capital(position, side, space)


def siege_modifiers(position: WarPosition, side: Side, march: March) -> Ledger:
    """With the march and the fortress's host as they now are."""
    numbers, goal, party = position.numbers, march.goal, position.party(march)
    strength = position.troops.points(goal) + numbers.fortress_strength
    odds = f"{number(party.points)} points against a strength of {number(strength)}"
    lines = [LedgerLine("Walls", -(position.theatre.spaces[goal].walls or 0))]
    if position.generals[march.general] is not Readiness.DEAD:
        lines.append(LedgerLine(named(march.general), position.theatre.generals[march.general].skill, "his skill"))
    if party.points >= numbers.overwhelming * strength:
        lines.append(LedgerLine("Overwhelming", numbers.siege_overwhelming_bonus, odds))
    elif party.points < strength:
        lines.append(LedgerLine("Too few", -numbers.siege_weak_penalty, odds))
    if goal in position.people and position.people[goal].controller is side:
        lines.append(LedgerLine("Friends within", numbers.siege_people_bonus, "the besieger controls its people"))
    if len(ships := ships_covering(position, side.enemy, goal)) > len(party.ships):
        why = f"{counted(len(ships), 'ship')} against {len(party.ships)}"
        harbors = tuple(dict.fromkeys(ship.space for ship in ships))
        lines.append(LedgerLine("Supplied by sea", -numbers.siege_supplied_penalty, why, harbors))
    return tuple(line for line in lines if line.amount)


def take(war: Resolution, march: MarchUnderWay) -> None:
    side, goal = march.side, march.order.goal
    is_fortress = war.theatre.spaces[goal].is_fortress
    if is_safe_capital(war.position, side, goal) or (is_fortress and not _besiege(war, march)):
        turn_back(war, march)
        return
    war.tell(SpaceTaken(side, goal))
    holding.hand_over(war, goal, side)
    move_in(war, march)
    if goal == war.theatre.capital(side.enemy):
        war.end_war(WarOutcome(side, Victory.MAJOR, WarEnding.CAPITAL))


def _besiege(war: Resolution, march: MarchUnderWay) -> bool:
    side, die = march.side, war.roll()
    modifiers = siege_modifiers(war.position, side, march.order)
    succeeded = die + total(modifiers) >= war.numbers.siege_needs
    war.tell(SiegeLaid(side, march.order.goal, die, modifiers, succeeded))
    if succeeded and not war.position.sides[side].has_taken_fortress:
        war.change_side(side, has_taken_fortress=True)
        war.add_successes(side, war.numbers.siege_successes)
    return succeeded
