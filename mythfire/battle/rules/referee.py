"""The one way to change a battle: a position, an order and dice give the next position and what happened."""

from collections.abc import Callable, Iterable
from typing import Any

from mythfire.battle.model.dice import Dice
from mythfire.battle.model.events import Change, Event
from mythfire.battle.model.orders import Attack, Buy, End, Enter, Exit, Move, Order, Rally, Resign, Retreat, Truce
from mythfire.battle.model.position import Ending, Phase, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import arrivals, combat, leadership, movement, replacements, retreats, turn
from mythfire.battle.rules.prayer import why_not_pray
from mythfire.battle.rules.stacking import why_no_hex
from mythfire.battle.rules.victory import endings, exits
from mythfire.common.frozen import fast_frozen_dataclass
from mythfire.common.words import shortened, suggestion


@fast_frozen_dataclass
class PlayedOrder:
    order: Order
    """With every die that it used written into it."""
    position: Position
    events: tuple[Event, ...]

    def __eq__(self, other: object) -> bool:
        """Also between one that holds its position and one that a record must replay for it."""
        if not isinstance(other, PlayedOrder):
            return NotImplemented
        return (self.order, self.events, self.position) == (other.order, other.events, other.position)


_Allowed = Callable[[Dice], PlayedOrder]
"""Carries out an order that the rules allow."""


def check(position: Position, order: Order) -> Refusal | None:
    verdict = _judge(position, order)
    return verdict if isinstance(verdict, Refusal) else None


def play(position: Position, order: Order, dice: Dice) -> PlayedOrder | Refusal:
    """`dice` are asked only for an order that needs some and gives none."""
    verdict = _judge(position, order)
    return verdict if isinstance(verdict, Refusal) else verdict(dice)


def _judge(position: Position, order: Order) -> _Allowed | Refusal:
    """T2, and then the rules for that kind of order."""
    if position.outcome:
        return Refusal("T2", "The battle is over.")
    if position.pending and not isinstance(order, Retreat | Resign | Truce):
        waiting = position.forces[position.pending[0].unit]
        return Refusal("T2", f"{waiting.side.label} must first choose where the {waiting.name} goes.")
    judge, phase, doing = _KINDS[type(order)]
    if phase and phase is not position.phase:
        return Refusal("T2", f"{doing} in the {phase} phase, and this is the {position.phase} phase.")
    return judge(position, order)


def _judge_move(position: Position, order: Move) -> _Allowed | Refusal:
    unit = _own(position, order.unit)
    if isinstance(unit, Refusal):
        return unit
    return (
        why_no_hex(position.board, order.to)
        or movement.why_not_move(position, unit, order.to, order.flying)
        or (lambda _: PlayedOrder(order, *movement.move(position, unit, order.to, order.flying)))
    )


def _judge_rally(position: Position, order: Rally) -> _Allowed | Refusal:
    unit, prayer = _own(position, order.unit), order.prayer
    if isinstance(unit, Refusal):
        return unit
    needed = 0 if prayer else 1

    def carry_out(dice: Dice) -> PlayedOrder:
        rolls = order.rolls or dice(needed)
        change = leadership.rally(position, unit, prayer.face if prayer else rolls[0], prayed=prayer is not None)
        return _with_luck(Rally(order.unit, prayer, rolls), change)

    return (
        leadership.why_not_rally(position, unit)
        or (why_not_pray(position, position.side) if prayer else None)
        or _why_not_dice(order, needed)
        or carry_out
    )


def _judge_attack(position: Position, order: Attack) -> _Allowed | Refusal:
    attackers = [attacker.unit for attacker in order.attackers]
    if refusal := _why_not_living(position, [*order.targets, *attackers]):
        return refusal
    for unit_id in attackers:
        if isinstance(unit := _own(position, unit_id), Refusal):
            return unit
    plan = combat.check_attack(position, order)
    if isinstance(plan, Refusal):
        return plan
    needed = plan.dice_needed

    def carry_out(dice: Dice) -> PlayedOrder:
        rolls = order.rolls or dice(needed)
        rolled = Attack(order.targets, order.attackers, order.prayer, rolls)
        return _with_luck(rolled, combat.attack(position, plan, rolls))

    return _why_not_dice(order, needed) or carry_out


def _judge_retreat(position: Position, order: Retreat) -> _Allowed | Refusal:
    return (
        _why_not_living(position, [order.unit])
        or why_no_hex(position.board, order.to)
        or retreats.why_not_retreat(position, position.forces[order.unit], order.to)
        or (lambda _: PlayedOrder(order, *retreats.make_retreat(position, order.to)))
    )


def _judge_buy(position: Position, order: Buy) -> _Allowed | Refusal:
    creatures = position.setup.tables.creatures
    if order.kind not in creatures:
        kind = shortened(order.kind)
        return Refusal("T2", f"There is no creature called '{kind}'.{suggestion(kind, creatures)}")
    creature = creatures[order.kind]
    return (
        why_no_hex(position.board, order.at)
        or replacements.why_not_buy(position, creature, order.at)
        or (lambda _: PlayedOrder(order, *replacements.buy(position, creature, order.at)))
    )


def _judge_enter(position: Position, order: Enter) -> _Allowed | Refusal:
    unit = next((each for each in position.progress.to_come if each.id == order.unit), _own(position, order.unit))
    if isinstance(unit, Refusal):
        return unit
    if unit.side is not position.side:
        return _not_own(position, unit)
    return (
        why_no_hex(position.board, order.at)
        or arrivals.why_not_enter(position, unit, order.at)
        or (lambda _: PlayedOrder(order, *arrivals.enter(position, unit, order.at)))
    )


def _judge_exit(position: Position, order: Exit) -> _Allowed | Refusal:
    unit = _own(position, order.unit)
    if isinstance(unit, Refusal):
        return unit
    return exits.why_not_exit(position, unit) or (lambda _: PlayedOrder(order, *exits.exit_board(position, unit)))


def _judge_end(position: Position, order: End) -> _Allowed:
    return lambda _: PlayedOrder(order, *turn.end_phase(position))


def _judge_resign(position: Position, order: Resign) -> _Allowed:
    return lambda _: PlayedOrder(order, *endings.resign(position, order.side))


def _judge_truce(position: Position, order: Truce) -> _Allowed:
    return lambda _: PlayedOrder(order, *endings.end_on_points(position, Ending.TRUCE))


_KINDS: dict[type, tuple[Callable[[Position, Any], _Allowed | Refusal], Phase | None, str]] = {
    Move: (_judge_move, Phase.MOVEMENT, "Units move"),
    Rally: (_judge_rally, Phase.MOVEMENT, "Units rally"),
    Enter: (_judge_enter, Phase.MOVEMENT, "Units enter"),
    Exit: (_judge_exit, Phase.MOVEMENT, "Units leave"),
    Attack: (_judge_attack, Phase.COMBAT, "Units attack"),
    Buy: (_judge_buy, Phase.REPLACEMENT, "Units are bought"),
    Retreat: (_judge_retreat, None, ""),
    End: (_judge_end, None, ""),
    Resign: (_judge_resign, None, ""),
    Truce: (_judge_truce, None, ""),
}
"""Who judges each kind of order, and the phase that it belongs to, if any, with words to say so."""


def _with_luck(order: Rally | Attack, change: Change) -> PlayedOrder:
    after, events = change
    return PlayedOrder(order, after._replace(prayed=after.prayed | {after.side}) if order.prayer else after, events)


def _why_not_dice(order: Rally | Attack, needed: int) -> Refusal | None:
    if not order.rolls or len(order.rolls) == needed:
        return None
    dice = {0: "no dice", 1: "1 die"}.get(needed, f"{needed} dice")
    return Refusal("T2", f"This order takes {dice}, not {len(order.rolls)}.")


def _why_not_living(position: Position, unit_ids: Iterable[str]) -> Refusal | None:
    return next((_absence(position, unit_id) for unit_id in unit_ids if unit_id not in position.forces), None)


def _absence(position: Position, unit_id: str) -> Refusal:
    for units, fate in (
        (position.fallen, "has been destroyed"),
        (position.progress.departed, "has left the board"),
        (position.progress.to_come, "has yet to arrive"),
    ):
        if any(unit.id == unit_id for unit in units):
            return Refusal("T2", f"The unit {unit_id} {fate}.")
    name = shortened(unit_id)
    return Refusal("T2", f"There is no unit called '{name}'.{suggestion(name, position.forces.by_id)}")


def _own(position: Position, unit_id: str) -> Unit | Refusal:
    unit = position.forces.get(unit_id)
    if unit is None:
        return _absence(position, unit_id)
    return unit if unit.side is position.side else _not_own(position, unit)


def _not_own(position: Position, unit: Unit) -> Refusal:
    return Refusal("T2", f"The {unit.name} is {unit.side.label}'s, and it is {position.side.label}'s turn.")
