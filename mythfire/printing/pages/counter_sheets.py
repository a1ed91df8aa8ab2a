"""The counters and markers, side by side so that one cut parts two rows."""

from collections.abc import Sequence

from mythfire.art.palette import INK
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.common.words import counted
from mythfire.printing import styles
from mythfire.printing.components import MOST_OF_A_KIND, buys_units, counters_of, markers_of
from mythfire.printing.counters import COUNTER_SIZE, Marker, UnitCounter
from mythfire.printing.flow import Flow
from mythfire.printing.keys import draw_scale_check
from mythfire.printing.pages.battle import side_title
from mythfire.printing.paper import Box, box_around
from mythfire.printing.styles import RULE, SIDE_INK

_IN_A_ROW = 14
_ROWS_ON_A_PAGE = 17
_MARK = 3.5
_MARKER_NOTE = (
    "A unit in the air stands on a Flying marker, set askew so that it shows. A goal's marker goes on its place, or"
    " likewise under its unit. Give up your Prayer marker when you pray (S2)."
)


def counter_pages(setup: Setup) -> int:
    """About how many there will be."""
    return 1 + sum(len(counters_of(setup, side)) for side in Side) // (_IN_A_ROW * _ROWS_ON_A_PAGE)


def print_counters(flow: Flow, setup: Setup) -> None:
    flow.new_page("Counters", "Half an inch square. Glue the page to card, then cut from mark to mark.")
    flow.begin_part("Counters and markers")
    markers = list(markers_of(setup))
    # A full set leaves room on its page for a row or two more, but not for another block.
    has_full_set = any(buys_units(setup, side) for side in Side)
    for side in Side:
        own = [marker for marker in markers if has_full_set and (marker.side or Side.WEST) is side]
        note = _full_set_note(setup, side) if buys_units(setup, side) else ""
        _print_block(flow, side_title(setup, side), SIDE_INK[side], note, [*counters_of(setup, side), *own])
    if has_full_set:
        flow.paragraph(_MARKER_NOTE, styles.NOTE)
    else:
        _print_block(flow, "Markers", styles.ACCENT, _MARKER_NOTE, markers)
    if flow.rest.height > 24:
        draw_scale_check(flow.pdf, flow.rest.at(0, 0) + 5j)


def _full_set_note(setup: Setup, side: Side) -> str:
    points = setup.players[side].points
    is_short = any(points // each.cost > MOST_OF_A_KIND for each in setup.tables.creatures.values())
    limit = f", up to {MOST_OF_A_KIND}. For more, print the page again" * is_short
    return f"A full set: as many of each creature as {counted(points, 'point')} can buy{limit}. Cut out what you need."


def _print_block(flow: Flow, title: str, color: str, note: str, pieces: Sequence[UnitCounter | Marker]) -> None:
    rows = [pieces[start : start + _IN_A_ROW] for start in range(0, len(pieces), _IN_A_ROW)]
    # A block that fits one page is not broken.
    height = len(rows) * COUNTER_SIZE + 2 * _MARK + 9 * bool(note)
    flow.heading(title, color, height if len(rows) < _ROWS_ON_A_PAGE else 3 * COUNTER_SIZE)
    flow.paragraph(note, styles.NOTE, 0.5)
    while rows:
        flow.make_room(COUNTER_SIZE + 2 * _MARK)
        count = min(len(rows), int((flow.rest.height - 2 * _MARK) // COUNTER_SIZE))
        room = flow.take(count * COUNTER_SIZE + 2 * _MARK)
        _draw_rows(flow, box_around(room.center, _IN_A_ROW * COUNTER_SIZE, count * COUNTER_SIZE), rows[:count])
        rows = rows[count:]


def _draw_rows(flow: Flow, block: Box, rows: Sequence[Sequence[UnitCounter | Marker]]) -> None:
    pdf, corner, across = flow.pdf, block.at(0, 0), len(rows[0])
    for down, row in enumerate(rows):
        for at, piece in enumerate(row):
            center = corner + complex(at + 0.5, down + 0.5) * COUNTER_SIZE
            pdf.box(box_around(center, COUNTER_SIZE, COUNTER_SIZE), edge=RULE, width=0.08)
            piece.draw(pdf, center)
    ends = [(corner + at * COUNTER_SIZE, block.height * 1j) for at in range(across + 1)]
    ends += [(corner + down * COUNTER_SIZE * 1j, across * COUNTER_SIZE) for down in range(len(rows) + 1)]
    for start, length in ends:
        way = length / abs(length)
        pdf.line(start - way * 0.8, start - way * (_MARK - 0.5), INK)
        pdf.line(start + length + way * 0.8, start + length + way * (_MARK - 0.5), INK)
