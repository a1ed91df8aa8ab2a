"""The chance to win from one stretch of a battle to the next, split into decisions and dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from mythfire.analysis.review.expected_value import ChanceEstimator
from mythfire.battle.model.orders import Attack, Buy, Enter, Exit, Move, Order, Rally, Resign, Retreat, Truce, dice_of
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record


class Activity(StrEnum):
    MOVEMENT = "movement"
    ATTACK = "attack"
    RETREAT = "retreat"
    CEASEFIRE = "end of combat"
    BUYING = "replacements"
    QUITTING = "resignation or truce"


@dataclass(frozen=True)
class ChanceSwing:
    """From the place `start` to the place `end`. A place is the number of orders played."""

    start: int
    end: int
    turn: int
    side: Side
    activity: Activity
    """What it begins with."""
    before: float
    after: float
    dice: float
    """What came of the rolls, less what was to be expected of them."""
    parts: tuple["ChanceSwing", ...] = ()
    is_faultless: bool = field(default=False, compare=False)
    """Of a turn that has been searched for mistakes, and has none of its side's."""

    @property
    def change(self) -> float:
        return self.after - self.before

    @property
    def decisions(self) -> float:
        return self.change - self.dice

    @property
    def enemy_decisions(self) -> float:
        """The share of `decisions` that is the other side's, which chooses its retreats within this side's turn."""
        return sum(part.decisions for part in self.parts if part.side is not self.side)

    @property
    def is_idle(self) -> bool:
        """A phase of buying in which nothing was bought."""
        return self.activity is Activity.BUYING and self.end == self.start + 1 and not self.change


def order_groups(record: Record) -> list[range]:
    """The orders that are judged as one: a phase of movement or of buying, and any other order by itself."""
    orders = [step.order for step in record.steps]
    starts = [
        at
        for at, order in enumerate(orders)
        if not (
            at
            and isinstance(orders[at - 1], Move | Rally | Buy | Enter | Exit)
            and not isinstance(order, Resign | Truce)
        )
    ]
    return [range(start, end) for start, end in pairwise([*starts, len(orders)])]


def swing_over(estimator: ChanceEstimator, record: Record, stretch: range, before: float) -> ChanceSwing:
    position, order = record.position_after(stretch.start), record.steps[stretch.start].order
    after = estimator.position(record.position_after(stretch.stop)).west
    dice = 0.0
    for at in stretch:
        if dice_of(rolled := record.steps[at].order):
            came = after if at + 1 == stretch.stop else estimator.position(record.position_after(at + 1)).west
            dice += came - estimator.order(record.position_after(at), rolled).west
    side = order.side if isinstance(order, Resign) else position.chooser
    if isinstance(order, Truce) and after != before:
        # Both agree to it, but only one gives something up.
        side = Side.WEST if after < before else Side.EAST
    return ChanceSwing(
        stretch.start, stretch.stop, position.turn, side, _activity(position, order), before, after, dice
    )


def by_turns(parts: Sequence[ChanceSwing]) -> Iterator[ChanceSwing]:
    """A swing for each side's turn, one for each side's buying, and one for a resignation or a truce."""
    starts = [
        at for at, part in enumerate(parts) if part.activity in (Activity.MOVEMENT, Activity.BUYING, Activity.QUITTING)
    ]
    for start, end in pairwise([*starts, len(parts)]):
        first, last, own = parts[start], parts[end - 1], tuple(parts[start:end])
        dice = sum(part.dice for part in own)
        yield ChanceSwing(
            first.start, last.end, first.turn, first.side, first.activity, first.before, last.after, dice, own
        )


def _activity(position: Position, order: Order) -> Activity:
    match order:
        case Resign() | Truce():
            return Activity.QUITTING
        case Attack():
            return Activity.ATTACK
        case Retreat():
            return Activity.RETREAT
    return {Phase.MOVEMENT: Activity.MOVEMENT, Phase.COMBAT: Activity.CEASEFIRE}.get(position.phase, Activity.BUYING)
