"""A record with a place in it, and the landmarks to step between."""

from bisect import bisect_left, bisect_right
from enum import Enum

from mythfire.battle.model.events import Destroyed, Event, PhaseBegan
from mythfire.battle.model.orders import Attack, Rally, Retreat
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.text.chronicle import ChronicleEntry
from mythfire.battle.transcript import Chronicle


class StepSize(Enum):
    ORDER = "order"
    PHASE = "phase"
    TURN = "turn"


class RecordCursor:
    """A place is the number of orders played, from 0 to `end`."""

    def __init__(self, record: Record) -> None:
        self.record, self.at, self.end = record, 0, len(record.steps)
        self.turns = record.turn_starts()
        self.chronicle = Chronicle(record)
        self.lines = self.chronicle.lines()
        self.kills: list[tuple[int, Side]] = []
        """Each with the side that lost a unit."""
        self.prayers: list[int] = []
        for at, step in enumerate(record.steps, start=1):
            if isinstance(step.order, Attack | Rally) and step.order.prayer:
                self.prayers.append(at)
            self.kills += [(at, event.unit.side) for event in step.events if isinstance(event, Destroyed)]
        phases = [0, *(line.at for line in self.lines if isinstance(self.chronicle.event(line), PhaseBegan))]
        self._stops = {StepSize.ORDER: range(self.end + 1), StepSize.PHASE: phases, StepSize.TURN: self.turns}

    @property
    def position(self) -> Position:
        return self.record.position_after(self.at)

    def next_stop(self, step_size: StepSize, way: int) -> int:
        stops = self._stops[step_size]
        if way < 0:
            return stops[max(0, bisect_left(stops, self.at) - 1)]
        following = bisect_right(stops, self.at)
        return stops[following] if following < len(stops) else self.end

    def entries(self, at: int) -> list[ChronicleEntry]:
        return self.chronicle.entries(at)

    def attack_in_view(self) -> tuple[Position, list[Event]] | None:
        """The attack that the last order was, or whose retreats it settled, with the position before it."""
        at, steps = self.at, self.record.steps
        while at and isinstance(steps[at - 1].order, Retreat):
            at -= 1
        if not (at and isinstance(steps[at - 1].order, Attack)):
            return None
        return self.record.position_after(at - 1), [event for step in steps[at - 1 : self.at] for event in step.events]


def last_turn_of(record: Record, side: Side) -> tuple[int, int] | None:
    """The places at which a side's latest movement and combat began and ended."""

    def is_theirs(at: int) -> bool:
        position = record.position_after(at)
        return position.side is side and position.phase in (Phase.MOVEMENT, Phase.COMBAT)

    end = len(record.steps)
    while end and not is_theirs(end - 1):
        end -= 1
    start = end
    while start and is_theirs(start - 1):
        start -= 1
    return (start, end) if end else None
