"""A whole record as plain text: each order, what came of it, and where things stand."""

from collections.abc import Iterator

from mythfire.battle.model.events import Note, PhaseBegan, SeatChanged, TakenUp
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.battle.text import chronicle
from mythfire.battle.text.chronicle import ChronicleEntry, Phrase, SideText
from mythfire.common.words import listed, one_line
from mythfire.geometry.hexes import hex_name


def log_lines(record: Record, *, with_orders: bool = True) -> Iterator[str]:
    yield one_line(chronicle.opening_words(record.setup))
    yield from _note_lines(record, 0)
    for done, step in enumerate(record.steps):
        if with_orders:
            yield f"{done + 1:4}  {step.order}"
        for entry in chronicle.entries(record.position_after(done), step):
            indent = 8 if with_orders else 0 if isinstance(entry.event, PhaseBegan) else 2
            yield " " * indent + one_line(str(entry))
        yield from _note_lines(record, done + 1)


def _note_lines(record: Record, at: int) -> list[str]:
    return [one_line(str(entry)) for entry in note_entries(record, at)]


def status_lines(position: Position) -> Iterator[str]:
    yield one_line(chronicle.status_words(position)) + "."
    for task in position.pending[:1]:
        options = listed(map(hex_name, retreat_paths(position, task)), "or")
        yield f"{position.chooser.label} must place {task.unit}: {options}."
    for side in Side:
        yield f"{side.label}: {', '.join(map(_whereabouts, position.forces.of(side))) or 'no units'}"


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
