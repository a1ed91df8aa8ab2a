"""The one way to change a battle: a position, an order and dice give the next position and what happened."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from mythfire.rules import aftermath, combat, leadership, movement, replacements, turn, victory
from mythfire.rules.dice import Dice
from mythfire.rules.events import Change, Event
from mythfire.rules.hexes import Hex, hex_name
from mythfire.rules.orders import Attack, Buy, End, Move, Order, Rally, Resign, Retreat, Truce, dice_of
from mythfire.rules.position import Ending, Phase, Position
from mythfire.rules.prayer import why_not_pray
from mythfire.rules.refusal import Refusal
from mythfire.rules.words import shortened, suggestion


class Played(NamedTuple):
    order: Order
    """With every die that it used written into it."""
    position: Position
    events: tuple[Event, ...]


class _Allowed(NamedTuple):
    carry_out: Callable[[tuple[int, ...]], Change]
    dice_needed: int = 0


_PHASES: dict[type, tuple[Phase, str]] = {
    Move: (Phase.MOVEMENT, "Units move"),
    Rally: (Phase.MOVEMENT, "Units rally"),
    Attack: (Phase.COMBAT, "Units attack"),
    Buy: (Phase.REPLACEMENT, "Units are bought"),
}


def check(position: Position, order: Order) -> Refusal | None:
    verdict = _judge(position, order)
    return verdict if isinstance(verdict, Refusal) else None


def play(position: Position, order: Order, dice: Dice) -> Played | Refusal:
    """`dice` are asked only for an order that needs some and gives none."""
    verdict = _judge(position, order)
    if isinstance(verdict, Refusal):
        return verdict
    if not isinstance(order, Rally | Attack):
        return Played(order, *verdict.carry_out(()))
    order = replace(order, rolls=order.rolls or dice(verdict.dice_needed))
    after, events = verdict.carry_out(order.rolls)
    if order.prayer:
        after = after._replace(prayed=after.prayed | {position.side})
    return Played(order, after, events)


def _judge(position: Position, order: Order) -> _Allowed | Refusal:
    verdict = _why_not_now(position, order) or _judge_by_kind(position, order)
    given = len(dice_of(order))
    if isinstance(verdict, _Allowed) and given and given != verdict.dice_needed:
        needed = {0: "no dice", 1: "1 die"}.get(verdict.dice_needed, f"{verdict.dice_needed} dice")
        return Refusal("T2", f"This order takes {needed}, not {given}.")
    return verdict


def _why_not_now(position: Position, order: Order) -> Refusal | None:
    """T2."""
    if position.outcome:
        return Refusal("T2", "The battle is over.")
    if position.unsettled and not isinstance(order, Retreat | Resign | Truce):
        waiting = position.forces[position.unsettled[0].unit]
        return Refusal("T2", f"{waiting.side.label} must first choose where the {waiting.name} goes.")
    phase, doing = _PHASES.get(type(order), (position.phase, ""))
    if phase is not position.phase:
        return Refusal("T2", f"{doing} in the {phase} phase, and this is the {position.phase} phase.")
    return None


def _judge_by_kind(position: Position, order: Order) -> _Allowed | Refusal:
    match order:
        case Move():
            return _judge_move(position, order)
        case Rally():
            return _judge_rally(position, order)
        case Attack():
            return _judge_attack(position, order)
        case Retreat():
            return _judge_retreat(position, order)
        case Buy():
            return _judge_buy(position, order)
        case End():
            return _Allowed(lambda _: turn.end_phase(position))
        case Resign(side):
            return _Allowed(lambda _: victory.resign(position, side))
        case Truce():
            return _Allowed(lambda _: victory.call_it_a_day(position, Ending.TRUCE))


def _judge_move(position: Position, order: Move) -> _Allowed | Refusal:
    if refusal := _why_not_own(position, [order.unit]) or _why_no_hex(position, order.to):
        return refusal
    unit = position.forces[order.unit]
    return movement.why_not_move(position, unit, order.to, order.flying) or _Allowed(
        lambda _: movement.move(position, unit, order.to, order.flying)
    )


def _judge_rally(position: Position, order: Rally) -> _Allowed | Refusal:
    if refusal := _why_not_own(position, [order.unit]):
        return refusal
    unit, prayer = position.forces[order.unit], order.prayer
    if refusal := leadership.why_not_rally(position, unit):
        return refusal
    if prayer is None:
        return _Allowed(lambda dice: leadership.rally(position, unit, dice[0], prayed=False), dice_needed=1)
    return why_not_pray(position, position.side) or _Allowed(
        lambda _: leadership.rally(position, unit, prayer.face, prayed=True)
    )


def _judge_attack(position: Position, order: Attack) -> _Allowed | Refusal:
    attackers = [attacker.unit for attacker in order.attackers]
    if refusal := _why_not_living(position, order.targets) or _why_not_own(position, attackers):
        return refusal
    plan = combat.plan_attack(position, order)
    if isinstance(plan, Refusal):
        return plan
    return _Allowed(lambda dice: combat.attack(position, plan, dice), plan.dice_needed)


def _judge_retreat(position: Position, order: Retreat) -> _Allowed | Refusal:
    return (
        _why_not_living(position, [order.unit])
        or _why_no_hex(position, order.to)
        or aftermath.why_not_retreat(position, position.forces[order.unit], order.to)
        or _Allowed(lambda _: aftermath.choose(position, order.to))
    )


def _judge_buy(position: Position, order: Buy) -> _Allowed | Refusal:
    creatures = position.setup.tables.creatures
    if order.kind not in creatures:
        kind = shortened(order.kind)
        return Refusal("T2", f"There is no creature called '{kind}'.{suggestion(kind, creatures)}")
    creature = creatures[order.kind]
    return (
        _why_no_hex(position, order.at)
        or replacements.why_not_buy(position, creature, order.at)
        or _Allowed(lambda _: replacements.buy(position, creature, order.at))
    )


def _why_no_hex(position: Position, place: Hex) -> Refusal | None:
    return None if place in position.board else Refusal("T2", f"There is no hex {hex_name(place)} on this board.")


def _why_not_living(position: Position, unit_ids: Iterable[str]) -> Refusal | None:
    for unit_id in unit_ids:
        if unit_id not in position.forces:
            if any(unit.id == unit_id for unit in position.fallen):
                return Refusal("T2", f"The unit {unit_id} has been destroyed.")
            name = shortened(unit_id)
            return Refusal("T2", f"There is no unit called '{name}'.{suggestion(name, position.forces.by_id)}")
    return None


def _why_not_own(position: Position, unit_ids: list[str]) -> Refusal | None:
    if refusal := _why_not_living(position, unit_ids):
        return refusal
    for unit_id in unit_ids:
        if (unit := position.forces[unit_id]).side is not position.side:
            return Refusal("T2", f"The {unit.name} is {unit.side.label}'s, and it is {position.side.label}'s turn.")
    return None
