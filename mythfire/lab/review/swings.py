"""The chance to win from one stretch of a battle to the next, split into decisions and dice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from mythfire.lab.review.judge import Judge
from mythfire.rules.orders import Attack, Buy, Move, Order, Rally, Resign, Retreat, Truce, dice_of
from mythfire.rules.position import Phase, Position
from mythfire.rules.record import Record
from mythfire.rules.sides import Side


class Deed(StrEnum):
    MOVEMENT = "movement"
    ATTACK = "attack"
    RETREAT = "retreat"
    CEASEFIRE = "end of combat"
    BUYING = "replacements"
    QUITTING = "resignation or truce"


@dataclass(frozen=True)
class Swing:
    """From the place `start` to the place `end`. A place is the number of orders played."""

    start: int
    end: int
    turn: int
    side: Side
    deed: Deed
    """What it begins with."""
    before: float
    after: float
    dice: float
    """What came of the rolls, less what was to be expected of them."""
    parts: tuple["Swing", ...] = ()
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
        return self.deed is Deed.BUYING and self.end == self.start + 1 and not self.change


def stretches(record: Record) -> list[range]:
    """The orders that are judged as one: a phase of movement or of buying, and any other order by itself."""
    orders = [step.order for step in record.steps]
    starts = [
        at
        for at, order in enumerate(orders)
        if not (at and isinstance(orders[at - 1], Move | Rally | Buy) and not isinstance(order, Resign | Truce))
    ]
    return [range(start, end) for start, end in pairwise([*starts, len(orders)])]


def weigh(judge: Judge, record: Record, stretch: range, before: float) -> Swing:
    position, order = record.position_after(stretch.start), record.steps[stretch.start].order
    after = judge.position(record.position_after(stretch.stop)).west
    dice = 0.0
    for at in stretch:
        if dice_of(rolled := record.steps[at].order):
            came = after if at + 1 == stretch.stop else judge.position(record.position_after(at + 1)).west
            dice += came - judge.order(record.position_after(at), rolled).west
    side = order.side if isinstance(order, Resign) else position.chooser
    if isinstance(order, Truce) and after != before:
        # Both agree to it, but only one gives something up.
        side = Side.WEST if after < before else Side.EAST
    return Swing(stretch.start, stretch.stop, position.turn, side, _deed(position, order), before, after, dice)


def by_turns(parts: Sequence[Swing]) -> Iterator[Swing]:
    """A swing for each side's turn, one for each side's buying, and one for a resignation or a truce."""
    starts = [at for at, part in enumerate(parts) if part.deed in (Deed.MOVEMENT, Deed.BUYING, Deed.QUITTING)]
    for start, end in pairwise([*starts, len(parts)]):
        first, last, own = parts[start], parts[end - 1], tuple(parts[start:end])
        dice = sum(part.dice for part in own)
        yield Swing(first.start, last.end, first.turn, first.side, first.deed, first.before, last.after, dice, own)


def _deed(position: Position, order: Order) -> Deed:
    match order:
        case Resign() | Truce():
            return Deed.QUITTING
        case Attack():
            return Deed.ATTACK
        case Retreat():
            return Deed.RETREAT
    return {Phase.MOVEMENT: Deed.MOVEMENT, Phase.COMBAT: Deed.CEASEFIRE}.get(position.phase, Deed.BUYING)
