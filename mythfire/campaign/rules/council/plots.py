"""I2 and I3: assassins, guards, repairs and saboteurs."""

from collections.abc import Mapping
from fractions import Fraction

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import AssassinationTried, SabotageTried, WorksGuarded, WorksRepaired
from mythfire.campaign.model.orders import Deed
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.rules.council.orders import ordered
from mythfire.campaign.rules.resolution import Resolution
from mythfire.common.frozen import FrozenDict


def chance_of(needs: int) -> Fraction:
    """That a die shows so much or more."""
    return Fraction(max(0, min(6, 7 - needs)), 6)


def assassin_gain(position: WarPosition, victim: Side, rank: int) -> int:
    return position.aptitudes(victim).own_income * rank


def renown_at_stake(position: WarPosition, victim: Side, rank: int) -> int:
    return min(position.sides[victim].renown, position.numbers.renown_lost_a_rank * rank)


def sabotage_needs(position: WarPosition, space: str) -> int:
    return position.numbers.sabotage_beats + position.guards.get(space, 0) + 1


def mean_yield(position: WarPosition, space: str) -> float:
    return sum((faces + 1) / 2 for faces in position.numbers.works_dice[position.theatre.works[space]])


def roll_yield(war: Resolution, space: str) -> list[int]:
    return [war.roll(faces) for faces in war.numbers.works_dice[war.theatre.works[space]]]


def assassinate(war: Resolution, ranks: Mapping[Side, int]) -> set[Side]:
    """Gives the victims."""
    victims = set()
    for side in Side:
        if not ordered(war.position, side, Deed.ASSASSINATE):
            continue
        die, victim = war.roll(), side.enemy
        if die < war.position.aptitudes(side).assassination_needs:
            war.tell(AssassinationTried(side, die, succeeded=False, gain=0, renown_lost=0))
            continue
        gain = assassin_gain(war.position, victim, ranks[victim])
        lost = renown_at_stake(war.position, victim, ranks[victim])
        war.add_influence(side, gain)
        war.change_side(victim, renown=war.position.sides[victim].renown - lost)
        war.tell(AssassinationTried(side, die, succeeded=True, gain=gain, renown_lost=lost))
        victims.add(victim)
    return victims


def tend_works(war: Resolution) -> None:
    for side in Side:
        for order in ordered(war.position, side, Deed.GUARD, Deed.REPAIR):
            if order.deed is Deed.GUARD:
                guard = war.position.guards.get(order.space, 0) + 1
                war.change(guards=FrozenDict({**war.position.guards, order.space: guard}))
                war.tell(WorksGuarded(side, order.space, guard))
            else:
                war.change(sabotaged=war.position.sabotaged - {order.space})
                war.tell(WorksRepaired(side, order.space))


def sabotage(war: Resolution) -> None:
    for side in Side:
        for order in ordered(war.position, side, Deed.SABOTAGE):
            die, gain = war.roll(), 0
            if succeeded := die >= sabotage_needs(war.position, order.space):
                gain = sum(roll_yield(war, order.space))
                war.change(sabotaged=war.position.sabotaged | {order.space})
                war.add_influence(side, gain)
            war.tell(SabotageTried(side, order.space, die, succeeded, gain))
