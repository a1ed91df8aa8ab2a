"""The battle's left panel: the unit's card, the chronicle of the latest orders, and the legend or the minimap."""

from bisect import bisect
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import accumulate, pairwise

from pygame import FRect, Surface, Vector2

from mythfire.art import palette
from mythfire.battle import transcript
from mythfire.battle.model.events import Event, Note, PhaseBegan
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.text import chronicle
from mythfire.battle.text.chronicle import ChronicleEntry
from mythfire.ui.board import overlays
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.terrain.stills import terrain_swatch
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, inset
from mythfire.ui.kit.panel_cache import draw_cached
from mythfire.ui.kit.scrolling import scroll_to_end, scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.parts.chronicle_list import draw_entry, entry_height
from mythfire.ui.parts.unit_card import InspectedUnit, draw_unit_in_play, take_card_area
from mythfire.ui.screens.battle.display import BattleDisplay

_GAP = 10


class LeftPanel:
    def __init__(self, display: BattleDisplay, board: BoardView) -> None:
        self._display, self._board = display, board
        self._inspected_unit, self._chronicle = InspectedUnit(display.phase.position), _RecentOrders()
        self._shows_legend: bool | None = None
        self._opening = display.phase.position
        self._unseen_cards = {(unit.creature, unit.side): unit for unit in self._opening.forces}

    def draw(self, ui: Canvas, panel: FRect, record: Record, pointed: Unit | None, *, may_wait: bool) -> None:
        display, position = self._display, self._display.phase.position
        column = Column(inset(panel, theme.PADDING))
        card, foot = take_card_area(column), column.take_bottom(min(214, column.rest.height * 0.47), _GAP)
        cuts = panel.top, column.top - _GAP / 2, column.bottom + _GAP / 2, panel.bottom
        top, middle, bottom = (FRect(panel.left, y, panel.width, next_y - y) for y, next_y in pairwise(cuts))

        def band(name: str, area: FRect, given: object, draw: Callable[[], object]) -> None:
            draw_cached(ui, name, area, given, lambda: (chrome.left_panel(ui, panel), draw()), may_wait=may_wait)

        unit = self._inspected_unit.of(position, pointed or display.phase.focus)
        band("Card", top, (display.phase, unit), partial(draw_unit_in_play, ui, card, position, unit))
        view = display.phase, self._board.camera.in_view
        band("Foot", bottom, view, partial(self._draw_map_or_legend, ui, Column(foot), position))
        draw_chronicle = partial(self._chronicle.draw, ui, column, record, display.animations.is_unseen)
        band("Chronicle", middle, display.moment, draw_chronicle)
        if self._unseen_cards:
            ui.frame_tasks.append(partial(self._draw_a_card_ahead, ui, card))

    def _draw_a_card_ahead(self, ui: Canvas, area: FRect, _seconds: float) -> None:
        """Out of sight, so that its portrait and its words are ready when the unit is first pointed at."""
        draw_unit_in_play(ui.scratch(), area, self._opening, self._unseen_cards.popitem()[1])

    def _draw_map_or_legend(self, ui: Canvas, area: Column, position: Position) -> None:
        """Until the player picks, it is the legend whenever that has more to say."""
        shows_legend = self._shows_legend
        if shows_legend is None:
            shows_legend = self._board.camera.shows_all or (position.turn == 1 and bool(self._display.phase.focus))
        choices(ui, area.take(24, 5), "Show", {False: "Field", True: "Legend"}, shows_legend, self._pick)
        if shows_legend:
            _draw_legend(ui, area)
        else:
            draw_minimap(ui, area.rest, self._board, position.forces)

    def _pick(self, shows_legend: bool) -> None:
        self._shows_legend = shows_legend


_ORDERS_TOLD = 60
_ENTRY_GAP = 6


class _RecentOrders:
    """The chronicle of the latest orders, scrolled to the newest. The replay viewer has them all."""

    def __init__(self) -> None:
        self._worded: dict[int, tuple[PlayedOrder, list[ChronicleEntry]]] = {}
        self._scrolled_for: object = None
        self._measured: object = None
        self._heights: list[float] = []

    def draw(self, ui: Canvas, column: Column, record: Record, is_unseen: Callable[[Event], bool]) -> None:
        heading(ui, column, "Chronicle")
        entries = [
            entry for entry in self._latest(record) if isinstance(entry.event, Note) or not is_unseen(entry.event)
        ]
        # A phase in which nothing happened is not worth a line.
        told = [
            entry
            for entry, following in zip(entries, [*entries[1:], None], strict=False)
            if not (following and isinstance(entry.event, PhaseBegan) and isinstance(following.event, PhaseBegan))
        ]
        setup, width = record.setup, column.width
        opening = [(chronicle.opening_words(setup), theme.NOTE), (setup.briefing, theme.SMALL)]
        if len(record.steps) > _ORDERS_TOLD:
            opening = [("The earlier orders are in the replay, under Menu.", theme.SMALL)]
        heights = self._measure(ui, told, width)
        if told and (now := (len(record.steps), told[-1], column.rest.size)) != self._scrolled_for:
            self._scrolled_for = now
            above = sum(ui.height_of(text, style, width) + theme.GAP for text, style in opening if text)
            scroll_to_end(ui, "Chronicle", above + sum(heights) + _ENTRY_GAP * len(told) - _ENTRY_GAP)
        with scrolled(ui, "Chronicle", column.rest) as rows:
            for text, style in opening:
                prose(ui, rows, text, style)
            tops = list(accumulate((height + _ENTRY_GAP for height in heights), initial=0.0))
            first = min(len(told), max(0, bisect(tops, ui.clip.top - rows.top) - 1))
            rows.skip(tops[first])
            for entry, height in zip(told[first:], heights[first:], strict=True):
                draw_entry(ui, rows.take(height, _ENTRY_GAP), entry)
            rows.skip(theme.GAP - _ENTRY_GAP)

    def _measure(self, ui: Canvas, entries: list[ChronicleEntry], width: float) -> list[float]:
        if (given := (width, ui.scale, entries)) != self._measured:
            self._measured, self._heights = given, [entry_height(ui, entry, width) for entry in entries]
        return self._heights

    def _latest(self, record: Record) -> Iterator[ChronicleEntry]:
        steps, earlier, self._worded = record.steps, self._worded, {}
        first = max(0, len(steps) - _ORDERS_TOLD)
        yield from transcript.note_entries(record, first)
        for at in range(first, len(steps)):
            known = earlier.get(at)
            if known is None or known[0] is not steps[at]:
                known = steps[at], chronicle.entries(record.position_after(at), steps[at])
            self._worded[at] = known
            yield from known[1]
            yield from transcript.note_entries(record, at + 1)


_LEGEND: dict[str, LineStyle | str] = {
    "Within reach": LineStyle.REACH,
    "Enemy zone: must stop": "hatching",
    "Leadership range": LineStyle.COMMAND,
    "Enemy could strike here": LineStyle.THREAT,
    "Out of command": "alert",
    "Has moved or attacked": "done",
    "In the air": "wing",
}


def _draw_legend(ui: Canvas, column: Column) -> None:
    height = column.rest.height / len(_LEGEND)
    for label, mark in _LEGEND.items():
        row = column.take(height, 0)
        center = row.left + 14, row.centery
        if isinstance(mark, LineStyle) or mark == "hatching":
            ui.image(_marked_hex(mark, ui.px(height - 3)), center)
        else:
            ui.icon(mark, center, 18, palette.IVORY)
        ui.text(label, (row.left + 38, row.centery), theme.BODY.sized(14))


@lru_cache(maxsize=12)
def _marked_hex(mark: LineStyle | str, height: int) -> Surface:
    picture, layout = terrain_swatch("clear", height).copy(), HexLayout(height)
    if isinstance(mark, LineStyle):
        marks = [overlays.segment(layout, (0.87, 0), mark, casing) for casing in (True, False)]
    else:
        marks = [overlays.hatching(layout, 0.85)]
    for each in marks:
        picture.blit(each, (Vector2(picture.size) - each.size) / 2)
    return picture
