"""The battle's left panel: the unit's card, the chronicle of the latest orders, and the legend or the minimap."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise

from pygame import FRect, Surface, Vector2

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.battle.transcript import Chronicle
from mythfire.ui.board import overlays
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.terrain.stills import terrain_swatch
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Column, inset
from mythfire.ui.kit.panel_cache import draw_cached
from mythfire.ui.parts import chrome
from mythfire.ui.parts.unit_card import InspectedUnit, draw_unit_in_play, take_card_area
from mythfire.ui.screens.battle.chronicle.entries import EntryMarks
from mythfire.ui.screens.battle.chronicle.recent import RecentChronicle
from mythfire.ui.screens.battle.chronicle.wide import WideChronicle
from mythfire.ui.screens.battle.display import BattleDisplay

_GAP = 10


class LeftPanel:
    def __init__(self, display: BattleDisplay, board: BoardView) -> None:
        self._display, self._board = display, board
        self._inspected_unit = InspectedUnit(display.phase.position)
        self._chronicle: Chronicle | None = None
        self._marks = EntryMarks(display, board.camera)
        self._recent = RecentChronicle(display, self._marks, self.open_chronicle)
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

        self._marks.draw(ui)
        marked = next((unit for unit in self._marks.marked(ui) if unit.id in position.forces), None)
        unit = self._inspected_unit.of(position, pointed or marked or display.phase.focus)
        band("Card", top, (display.phase, unit), partial(draw_unit_in_play, ui, card, position, unit))
        view = display.phase, self._board.camera.in_view
        band("Foot", bottom, view, partial(self._draw_map_or_legend, ui, Column(foot), position))
        if self._chronicle is None or self._chronicle.record is not record:
            self._chronicle = Chronicle(record)
        band("Chronicle", middle, display.moment, partial(self._recent.draw, ui, column, self._chronicle))
        if self._unseen_cards:
            ui.frame_tasks.append(partial(self._draw_a_card_ahead, ui, card))

    def open_chronicle(self) -> None:
        """That of the record which was last drawn."""
        if self._chronicle:
            app = self._display.phase.context.app
            app.push(WideChronicle(app, self._chronicle, self._display, self._marks))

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
            draw_minimap(ui, area.rest, self._board, position.forces, position)

    def _pick(self, shows_legend: bool) -> None:
        self._shows_legend = shows_legend


_LEGEND: dict[str, LineStyle | str] = {
    "Within reach": LineStyle.REACH,
    "Enemy zone: must stop": "hatching",
    "Leadership range": LineStyle.COMMAND,
    "Enemy could strike here": LineStyle.THREAT,
    "Out of command": "alert",
    "Has moved or attacked": "done",
    "Holding": "hold",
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
