"""The left panel: the unit's card, the chronicle, and the legend or the minimap."""

from collections.abc import Callable, Iterator

from mythfire.rules import chronicle
from mythfire.rules.chronicle import Entry
from mythfire.rules.events import Event, PhaseBegan
from mythfire.rules.hexes import hex_name
from mythfire.rules.position import Position
from mythfire.rules.record import Record
from mythfire.rules.referee import Played
from mythfire.rules.units import Unit
from mythfire.rules.words import number
from mythfire.ui.battle.legend import draw_legend
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.chronicle_list import draw_entry, entry_height
from mythfire.ui.parts.unit_card import unit_card


def draw_card(ui: Canvas, column: Column, position: Position, unit: Unit) -> None:
    area = column.take(min(372, column.rest.height * 0.46), 12)
    side: Span = unit.side.label, theme.LABEL.sized(14).colored(theme.LIVERY[unit.side].text)
    unit_card(ui, area, unit.creature, unit.side, [side, (f" · {_whereabouts(position, unit)}", theme.NOTE)])


def draw_overview(ui: Canvas, column: Column, position: Position, camera: Camera) -> None:
    """With the whole field in view a minimap would add nothing, so the legend takes its place."""
    area = Column(column.take_bottom(min(214, column.rest.height * 0.47), 10))
    heading(ui, area, "On the board" if camera.shows_all else "Field")
    if camera.shows_all:
        draw_legend(ui, area)
    else:
        draw_minimap(ui, area.rest, position.board, position.forces, camera)


class Chronicle:
    """The newest entry comes first. Entries are worded only as they are scrolled to."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._worded: dict[int, tuple[Played, list[Entry]]] = {}

    def draw(self, ui: Canvas, column: Column, is_unseen: Callable[[Event], bool]) -> None:
        heading(ui, column, "Chronicle")
        area = column.rest
        with scrolled(ui, "Chronicle", area) as rows:
            for entry in self._newest_first():
                if rows.top > area.bottom + area.height:
                    return
                if not is_unseen(entry.event):
                    draw_entry(ui, rows.take(entry_height(ui, entry, rows.width), 6), entry)
            prose(ui, rows, chronicle.opening_words(self._record.setup))
            prose(ui, rows, self._record.setup.briefing, theme.SMALL)

    def _newest_first(self) -> Iterator[Entry]:
        steps, after_phase = self._record.steps, False
        for at in reversed(range(len(steps))):
            if at not in self._worded or self._worded[at][0] is not steps[at]:
                self._worded[at] = steps[at], chronicle.entries(self._record.position_after(at), steps[at])
            for entry in reversed(self._worded[at][1]):
                is_phase = isinstance(entry.event, PhaseBegan)
                # A phase in which nothing happened is not worth a line.
                if not (is_phase and after_phase):
                    yield entry
                after_phase = is_phase


def _whereabouts(position: Position, unit: Unit) -> str:
    if unit.id not in position.forces:
        return f"costs {number(unit.creature.cost)}"
    if unit.mount:
        return f"on the {position.forces[unit.mount].name} · {hex_name(unit.hex)}"
    return f"{'in the air' if unit.flying else position.board.terrain[unit.hex].name} · {hex_name(unit.hex)}"
