"""The one way that a war changes: a position and an order give the next position and its events, or a refusal."""

from collections.abc import Sequence
from dataclasses import dataclass

from mythfire.battle.model.orders import End, Resign
from mythfire.battle.model.position import Victory
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.draws import Draw
from mythfire.campaign.model.events import FleetAllowed, SidePassed, WarEvent
from mythfire.campaign.model.orders import (
    Allow,
    CouncilOrder,
    Intercept,
    March,
    Pass,
    Report,
    Stand,
    WarOrder,
    WinterOrder,
    Withdraw,
)
from mythfire.campaign.model.position import MarchUnderWay, Waiting, WarEnding, WarOutcome, WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.rules.council.closing import end_council
from mythfire.campaign.rules.council.orders import give, why_not_order
from mythfire.campaign.rules.operations import arriving, marching, sea_battles
from mythfire.campaign.rules.resolution import Resolution
from mythfire.campaign.rules.year_end.fortunes import turn_fortunes
from mythfire.campaign.rules.year_end.revenue import collect_revenue
from mythfire.campaign.rules.year_end.spring import end_winter
from mythfire.campaign.rules.year_end.winter import carry_out_in_winter, why_not_in_winter
from mythfire.common.words import counted

_DUE = {
    WarPhase.COUNCIL: (CouncilOrder | End, Refusal("Y5", "That is no order for the council.")),
    WarPhase.OPERATIONS: (March | Pass, Refusal("Y5", "It is time to march or to pass.")),
    WarPhase.WINTER: (WinterOrder | End, Refusal("Y5", "That is no order for the winter.")),
    Waiting.INTERCEPTION: (Allow | Intercept, Refusal("O5", "The fleet must first be allowed or intercepted.")),
    Waiting.DEFENSE: (Stand | Withdraw, Refusal("O6", "The host must first stand or withdraw.")),
    Waiting.BATTLE: (Report, Refusal("O7", "The battle must first have its result.")),
}
"""The orders that each moment takes, and the refusal of any other."""


@dataclass(frozen=True, slots=True)
class WarStep:
    """An order that has been played. It prints as it is written in a file."""

    order: WarOrder
    rolls: tuple[int, ...]
    position: WarPosition
    events: tuple[WarEvent, ...]

    def __str__(self) -> str:
        return " ".join(map(str, (self.order, "rolls", *self.rolls))) if self.rolls else str(self.order)


def check(position: WarPosition, order: WarOrder) -> Refusal | None:
    if position.outcome:
        return Refusal("Y5", "The war is over.")
    if isinstance(order, Resign):
        return None
    due, refusal = _DUE[position.waiting or position.phase]
    if not isinstance(order, due):
        return refusal
    if isinstance(order, CouncilOrder):
        return why_not_order(position, order)
    if isinstance(order, WinterOrder):
        return why_not_in_winter(position, order)
    if isinstance(order, March):
        return marching.why_not_march(position, order)
    return _why_not_answer(position, position.march, order) if position.march else None


def play(position: WarPosition, order: WarOrder, draw: Draw) -> WarStep | Refusal:
    if refusal := check(position, order):
        return refusal
    war = Resolution(position, draw)
    if isinstance(order, Resign):
        war.end_war(WarOutcome(order.side.enemy, Victory.MAJOR, WarEnding.RESIGNATION))
    elif position.march:
        _answer(war, position.march, order)
    elif isinstance(order, CouncilOrder):
        give(war, order)
    elif isinstance(order, WinterOrder):
        carry_out_in_winter(war, order)
    elif isinstance(order, March):
        marching.set_out(war, order)
    elif isinstance(order, Pass):
        _pass(war)
    else:
        (end_council if position.phase is WarPhase.COUNCIL else end_winter)(war)
    return WarStep(order, tuple(war.rolls), war.position, tuple(war.events))


def play_with_rolls(position: WarPosition, order: WarOrder, rolls: Sequence[int]) -> WarStep | Refusal:
    """They must be exactly the draws that the order sets off."""
    dice: list[int] = []

    def draw(faces: int) -> int:
        dice.append(faces)
        given = rolls[len(dice) - 1] if len(dice) <= len(rolls) else 0
        return given if 1 <= given <= faces else 1

    step = play(position, order, draw)
    if isinstance(step, Refusal) or step.rolls == tuple(rolls):
        return step
    for at, (given, faces) in enumerate(zip(rolls, dice, strict=False), start=1):
        if not 1 <= given <= faces:
            return Refusal("Y5", f"Draw {at} of this order is from 1 to {faces}, not {given}.")
    needed = "more than" if len(dice) > len(rolls) else f"{counted(len(dice), 'draw')}, not"
    return Refusal("Y5", f"The order sets off {needed} the {len(rolls)} given.")


def _why_not_answer(position: WarPosition, march: MarchUnderWay, order: WarOrder) -> Refusal | None:
    match order:
        case Intercept():
            return sea_battles.why_not_intercept(position, march, order.space)
        case Stand():
            return arriving.why_not_stand(position, order.general)
        case Report():
            return arriving.why_not_report(position, march, order)
    return None


def _answer(war: Resolution, march: MarchUnderWay, order: WarOrder) -> None:
    match order:
        case Allow():
            war.tell(FleetAllowed(march.side.enemy))
            arriving.arrive(war, march)
        case Intercept():
            sea_battles.intercept(war, march, order.space)
        case Stand():
            arriving.stand(war, march, order.general)
        case Withdraw():
            arriving.withdraw(war, march)
        case Report():
            arriving.decide_battle(war, march, order)


def _pass(war: Resolution) -> None:
    side = war.position.side
    war.tell(SidePassed(side))
    if not war.position.has_passed:
        war.change(has_passed=True, side=side.enemy)
        return
    war.change(has_passed=False)
    turn_fortunes(war)
    if not war.position.outcome:
        collect_revenue(war)
        war.change(phase=WarPhase.WINTER, side=Side.WEST)
