"""The left panel: the unit's card, the chronicle, and the legend or the minimap."""

import math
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
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.chronicle_list import draw_entry, entry_height
from mythfire.ui.parts.unit_card import unit_card
from mythfire.ui.scene.legend import draw_legend

_ORDERS_TOLD = 60


def draw_card(ui: Canvas, column: Column, position: Position, unit: Unit) -> None:
    area = column.take(min(372, column.rest.height * 0.46), 12)
    side: Span = unit.side.label, theme.LABEL.sized(14).colored(theme.LIVERY[unit.side].text)
    unit_card(ui, area, unit.creature, unit.side, [side, (f" · {_whereabouts(position, unit)}", theme.NOTE)])


class MapOrLegend:
    """The minimap or the legend. Until the player picks, it is the legend whenever that has more to say."""

    def __init__(self) -> None:
        self._shows_legend: bool | None = None

    def draw(self, ui: Canvas, column: Column, position: Position, board: BoardView, *, has_marks: bool) -> None:
        area = Column(column.take_bottom(min(214, column.rest.height * 0.47), 10))
        shows_legend = self._shows_legend
        if shows_legend is None:
            shows_legend = board.camera.shows_all or (has_marks and position.turn == 1)
        choices(ui, area.take(24, 5), "Show", {False: "Field", True: "Legend"}, shows_legend, self._pick)
        if shows_legend:
            draw_legend(ui, area)
        else:
            draw_minimap(ui, area.rest, board, position.forces)

    def _pick(self, shows_legend: bool) -> None:
        self._shows_legend = shows_legend


class Chronicle:
    """The latest orders, scrolled to the newest. The replay viewer has them all."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._worded: dict[int, tuple[Played, list[Entry]]] = {}
        self._newest: Entry | None = None

    def draw(self, ui: Canvas, column: Column, is_unseen: Callable[[Event], bool]) -> None:
        heading(ui, column, "Chronicle")
        entries = [entry for entry in self._latest() if not is_unseen(entry.event)]
        with scrolled(ui, "Chronicle", column.rest) as rows:
            if len(self._record.steps) > _ORDERS_TOLD:
                prose(ui, rows, "The earlier orders are in the replay, under Menu.", theme.SMALL)
            else:
                prose(ui, rows, chronicle.opening_words(self._record.setup))
                prose(ui, rows, self._record.setup.briefing, theme.SMALL)
            for entry, following in zip(entries, [*entries[1:], None], strict=False):
                # A phase in which nothing happened is not worth a line.
                if not (following and isinstance(entry.event, PhaseBegan) and isinstance(following.event, PhaseBegan)):
                    draw_entry(ui, rows.take(entry_height(ui, entry, rows.width), 6), entry)
            rows.skip(4)
        if entries and entries[-1] is not self._newest:
            self._newest, ui.is_stale = entries[-1], True
            ui.scrolls["Chronicle"].move(math.inf)

    def _latest(self) -> Iterator[Entry]:
        steps = self._record.steps
        for at in range(max(0, len(steps) - _ORDERS_TOLD), len(steps)):
            if at not in self._worded or self._worded[at][0] is not steps[at]:
                self._worded[at] = steps[at], chronicle.entries(self._record.position_after(at), steps[at])
            yield from self._worded[at][1]


def _whereabouts(position: Position, unit: Unit) -> str:
    if unit.id not in position.forces:
        return f"costs {number(unit.creature.cost)}"
    if unit.mount:
        return f"on the {position.forces[unit.mount].name} · {hex_name(unit.hex)}"
    return f"{'in the air' if unit.flying else position.board.terrain[unit.hex].name} · {hex_name(unit.hex)}"
