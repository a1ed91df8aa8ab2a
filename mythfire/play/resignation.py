"""Which side has lost hope, and so offers to resign.

It follows from the record alone, so an offer outlasts a save, and the ladder can tell the computer's own resignation
from one that a person made in its place.
"""

from collections.abc import Iterator
from itertools import islice

from mythfire.ai.battle.resignation import GivesUp, is_hopeless
from mythfire.battle.model.events import PhaseBegan
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.legal_orders import is_idle


def had_lost_hope(record: Record, side: Side, orders: int) -> bool:
    """As its latest movement phase opened, once so many orders had been played."""
    return any(map(is_hopeless, islice(_movement_openings(record, side, orders), 1)))


class LostHopes:
    """Of a battle that goes on. Each movement phase is judged once."""

    def __init__(self, gives_up: GivesUp | None = None) -> None:
        self._gives_up = gives_up or is_hopeless
        self._judged: dict[Side, tuple[Position, bool]] = {}
        self._has_offered: set[Side] = set()

    def has_lost_hope(self, record: Record, side: Side) -> bool:
        opening = next(_movement_openings(record, side, record.order_count), None)
        if opening is None or record.position.outcome:
            return False
        if side not in self._judged or self._judged[side][0] is not opening:
            self._judged[side] = opening, self._gives_up(opening)
        return self._judged[side][1]

    def take_first_offer(self, record: Record) -> bool:
        """Whether the side to act gives up hope just now, and for the first time. It is true only once."""
        position, side = record.position, record.position.side
        if side in self._has_offered or not self.has_lost_hope(record, side) or self._judged[side][0] is not position:
            return False
        self._has_offered.add(side)
        # An idle phase went by without stopping, so no offer was heard in it.
        earlier = islice(_movement_openings(record, side, record.order_count), 1, None)
        return not any(self._gives_up(each) and not is_idle(each) for each in earlier)


def _movement_openings(record: Record, side: Side, orders: int) -> Iterator[Position]:
    """The latest first."""
    steps = record.steps
    for at in range(orders, 0, -1):
        began = steps[at - 1].events[-1]
        if isinstance(began, PhaseBegan) and began.phase is Phase.MOVEMENT and began.side is side:
            yield steps[at - 1].position
    if record.position_after(0).side is side:
        yield record.position_after(0)
