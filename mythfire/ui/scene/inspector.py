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
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import scroll_to_end, scrolled
from mythfire.ui.parts.chronicle_list import draw_entry, entry_height
from mythfire.ui.parts.unit_card import unit_card
from mythfire.ui.scene.legend import draw_legend

_ORDERS_TOLD = 60
_ENTRY_GAP = 6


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
        self._measured: object = None
        self._heights: list[float] = []

    def draw(self, ui: Canvas, column: Column, is_unseen: Callable[[Event], bool]) -> None:
        heading(ui, column, "Chronicle")
        entries = [entry for entry in self._latest() if not is_unseen(entry.event)]
        # A phase in which nothing happened is not worth a line.
        told = [
            entry
            for entry, following in zip(entries, [*entries[1:], None], strict=False)
            if not (following and isinstance(entry.event, PhaseBegan) and isinstance(following.event, PhaseBegan))
        ]
        setup, width = self._record.setup, column.width
        opening = [(chronicle.opening_words(setup), theme.NOTE), (setup.briefing, theme.SMALL)]
        if len(self._record.steps) > _ORDERS_TOLD:
            opening = [("The earlier orders are in the replay, under Menu.", theme.SMALL)]
        heights = self._measure(ui, told, width)
        if told and told[-1] is not self._newest:
            self._newest = told[-1]
            above = sum(ui.height_of(text, style, width) + theme.GAP for text, style in opening if text)
            scroll_to_end(ui, "Chronicle", above + sum(heights) + _ENTRY_GAP * len(told) - _ENTRY_GAP)
        with scrolled(ui, "Chronicle", column.rest) as rows:
            for text, style in opening:
                prose(ui, rows, text, style)
            for entry, height in zip(told, heights, strict=True):
                draw_entry(ui, rows.take(height, _ENTRY_GAP), entry)
            rows.skip(theme.GAP - _ENTRY_GAP)

    def _measure(self, ui: Canvas, entries: list[Entry], width: float) -> list[float]:
        if (given := (width, ui.scale, entries)) != self._measured:
            self._measured, self._heights = given, [entry_height(ui, entry, width) for entry in entries]
        return self._heights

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
