"""A battle as plain text: each order, what came of it, and where things stand."""

from collections.abc import Iterator

from mythfire.rules import chronicle
from mythfire.rules.events import PhaseBegan
from mythfire.rules.hexes import hex_name
from mythfire.rules.position import Position
from mythfire.rules.record import Record
from mythfire.rules.retreat import ways_out
from mythfire.rules.sides import Side
from mythfire.rules.units import Unit
from mythfire.rules.words import listed, one_line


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
    return [one_line(str(entry)) for entry in chronicle.note_entries(record, at)]


def standing_lines(position: Position) -> Iterator[str]:
    yield one_line(chronicle.standing(position)) + "."
    for task in position.unsettled[:1]:
        options = listed(map(hex_name, ways_out(position, task)), "or")
        yield f"{position.chooser.label} must place {task.unit}: {options}."
    for side in Side:
        yield f"{side.label}: {', '.join(map(_whereabouts, position.forces.of(side))) or 'no units'}"


def _whereabouts(unit: Unit) -> str:
    if unit.mount:
        return f"{unit.id} on {unit.mount}"
    return f"{unit.id} {hex_name(unit.hex)}" + (" flying" if unit.flying else "")
