"""A whole record in words: the lines of its chronicle, and a log of each order and where things stand."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mythfire.battle.model.comments import Comment
from mythfire.battle.model.events import Event, Note, PhaseBegan, SeatChanged, TakenUp
from mythfire.battle.model.orders import End
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.battle.rules.victory.score import score
from mythfire.battle.text import chronicle
from mythfire.battle.text.army_post import head_counts
from mythfire.battle.text.chronicle import ChronicleEntry, Phrase, SideText
from mythfire.battle.text.goal_words import goal_state
from mythfire.battle.text.outcome_words import status_words
from mythfire.battle.text.unit_names import UnitNames
from mythfire.common.words import as_a_line, counted, listed, number, one_line
from mythfire.geometry.hexes import hex_name


class ChronicleLine(NamedTuple):
    at: int
    """The number of orders played."""
    nth: int
    """Which of that place's entries it is: the order's events come first, then any notes."""


class Chronicle:
    """The entries of a record, each worded when it is first asked for. The record may go on, or be undone."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self._worded: dict[int, tuple[PlayedOrder, list[ChronicleEntry]]] = {}
        self._names, self._named_in = UnitNames(record.position.all_units()), record.position

    @property
    def names(self) -> UnitNames:
        """As of the latest position. A replacement can give a lone unit a number, in its earlier entries too."""
        if (position := self.record.position) is not self._named_in:
            names, self._named_in = UnitNames(position.all_units()), position
            if renamed := names.kinds_renamed_since(self._names):
                self._worded = {at: each for at, each in self._worded.items() if not self._involves(at, renamed)}
            self._names = names
        return self._names

    def lines(self, since: int = 0) -> list[ChronicleLine]:
        """Of the orders after so many. A phase in which nothing happened is not worth a line."""
        steps, notes = self.record.steps, Counter(note.at for note in self.record.notes)
        lines = []
        for at in range(since, len(steps) + 1):
            events = self._events(at)
            leads_nowhere = at < len(steps) and isinstance(steps[at].order, End)
            for nth, event in enumerate(events if at > since else ()):
                if not (leads_nowhere and isinstance(event, PhaseBegan)):
                    lines.append(ChronicleLine(at, nth))
            if at in notes:
                lines += [ChronicleLine(at, len(events) + nth) for nth in range(notes[at])]
        return lines

    def event(self, line: ChronicleLine) -> Event | Note:
        """Much quicker than its entry."""
        events = self._events(line.at)
        return events[line.nth] if line.nth < len(events) else self.entry(line).event

    def entry(self, line: ChronicleLine) -> ChronicleEntry:
        return self.entries(line.at)[line.nth]

    def entries(self, at: int) -> list[ChronicleEntry]:
        record, names = self.record, self.names
        if not at:
            return note_entries(record, at)
        step, known = record.steps[at - 1], self._worded.get(at)
        if known is None or known[0] is not step:
            known = self._worded[at] = step, chronicle.entries(record.position_after(at - 1), step, names)
        return known[1] + note_entries(record, at)

    def _involves(self, at: int, kinds: set[str]) -> bool:
        units = [unit for entry in self._worded[at][1] for unit in entry.units]
        # An entry can also name a rider's mount.
        return any(unit.creature.kind in kinds or unit.mount for unit in units)

    def _events(self, at: int) -> tuple[Event, ...]:
        return self.record.steps[at - 1].events if at else ()


def log_lines(record: Record, *, with_orders: bool = True) -> Iterator[str]:
    yield one_line(chronicle.opening_words(record.setup))
    yield from _note_lines(record, 0)
    names = UnitNames(record.position.all_units())
    for done, step in enumerate(record.steps):
        if with_orders:
            yield f"{done + 1:4}  {step.order}"
        for entry in chronicle.entries(record.position_after(done), step, names):
            indent = 8 if with_orders else 0 if isinstance(entry.event, PhaseBegan) else 2
            yield " " * indent + one_line(str(entry))
        yield from _note_lines(record, done + 1)


def _note_lines(record: Record, at: int) -> list[str]:
    return [*(one_line(str(entry)) for entry in note_entries(record, at)), *map(_comment_line, record.comments_at(at))]


def _comment_line(comment: Comment) -> str:
    arrows = f"[{', '.join(map(str, comment.arrows))}]" if comment.arrows else ""
    return " ".join(filter(None, ["    Comment:", as_a_line(comment.text), arrows]))


def army_lines(record: Record) -> Iterator[str]:
    """What each side began with, and what was to arrive."""
    setup = record.setup
    for side in Side:
        creatures = [unit.creature for unit in setup.units if unit.side is side]
        name = side.label if setup.name_of(side) == side.label else f"{setup.name_of(side)} ({side.label})"
        yield one_line(f"{name}, {counted(cost_of(creatures), 'point')}: {', '.join(head_counts(creatures))}.")
        for arrival in (each for each in setup.arrivals if each.side is side):
            yield f"  From turn {arrival.turn}: {', '.join(head_counts(unit.creature for unit in arrival.units))}."


def status_lines(position: Position) -> Iterator[str]:
    yield one_line(status_words(position)) + "."
    for task in position.pending[:1]:
        options = listed(map(hex_name, retreat_paths(position, task)), "or")
        yield f"{position.chooser.label} must place {task.unit}: {options}."
    for side in Side:
        yield f"{side.label}: {', '.join(map(_whereabouts, position.forces.of(side))) or 'no units'}"
    if to_come := position.progress.to_come:
        yield f"To come: {', '.join(unit.id for unit in to_come)}"
    if position.setup.goals:
        yield "Score: " + ", ".join(f"{side.label} {number(score(position, side))}" for side in Side)
    for at, goal in enumerate(position.setup.goals):
        yield one_line(f"{goal.name}: {goal_state(position, at)}")


def _whereabouts(unit: Unit) -> str:
    if unit.mount:
        return f"{unit.id} on {unit.mount}"
    return f"{unit.id} {hex_name(unit.hex)}" + (" flying" if unit.flying else "")


def note_entries(record: Record, at: int) -> list[ChronicleEntry]:
    """What happened at the table once so many orders had been played."""
    return [ChronicleEntry(note, *_worded_note(record, note)) for note in record.notes if note.at == at]


def taken_up_words(record: Record) -> str:
    """Empty for a battle that was played straight through."""
    places = [
        f"in turn {record.position_after(note.at).turn} " + (f"after order {note.at}" if note.at else "at the start")
        for note in record.notes
        if isinstance(note, TakenUp)
    ]
    return f"Taken up from a save {listed(places)}." if places else ""


def _worded_note(record: Record, note: Note) -> tuple[Phrase, str]:
    if isinstance(note, SeatChanged):
        seat = record.seat_at(note.side, note.at)
        who = "A person" if seat is Seat.PERSON else f"The computer ({seat})"
        return (f"{who} takes over for ", SideText(record.setup.name_of(note.side), note.side)), ""
    return ("Taken up from a save",), "The dice are new from here on."
