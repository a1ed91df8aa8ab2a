"""A record with a place in it, and the landmarks to step between."""

from bisect import bisect_left, bisect_right
from collections import Counter
from enum import Enum

from mythfire.battle import transcript
from mythfire.battle.model.events import Destroyed, Event, PhaseBegan
from mythfire.battle.model.orders import Attack, End, Rally, Retreat
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.text import chronicle
from mythfire.battle.text.chronicle import ChronicleEntry


class StepSize(Enum):
    ORDER = "order"
    PHASE = "phase"
    TURN = "turn"


class RecordCursor:
    """A place is the number of orders played, from 0 to `end`."""

    def __init__(self, record: Record) -> None:
        self.record, self.at, self.end = record, 0, len(record.steps)
        self.turns = record.turn_starts()
        self.kills: list[tuple[int, Side]] = []
        """Each with the side that lost a unit."""
        self.prayers: list[int] = []
        self.lines: list[tuple[int, int]] = []
        """The chronicle: for each line, its place and which of that place's entries it is."""
        phases, steps, notes = [0], record.steps, Counter(note.at for note in record.notes)
        self.lines += [(0, index) for index in range(notes[0])]
        for at, step in enumerate(steps, start=1):
            if isinstance(step.order, Attack | Rally) and step.order.prayer:
                self.prayers.append(at)
            # A phase in which nothing happened is not worth a stop or a line.
            leads_nowhere = at < self.end and isinstance(steps[at].order, End)
            for index, event in enumerate(step.events):
                if isinstance(event, Destroyed):
                    self.kills.append((at, event.unit.side))
                if not (isinstance(event, PhaseBegan) and leads_nowhere):
                    self.lines.append((at, index))
                    phases += [at] * isinstance(event, PhaseBegan)
            self.lines += [(at, len(step.events) + index) for index in range(notes[at])]
        self._stops = {StepSize.ORDER: range(self.end + 1), StepSize.PHASE: phases, StepSize.TURN: self.turns}
        self._entries: dict[int, list[ChronicleEntry]] = {}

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
        if at not in self._entries:
            record = self.record
            events = chronicle.entries(record.position_after(at - 1), record.steps[at - 1]) if at else []
            self._entries[at] = events + transcript.note_entries(record, at)
        return self._entries[at]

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
