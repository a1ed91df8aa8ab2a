"""The battle's left panel: the unit's card, the chronicle, and the legend or the minimap."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from pygame import FRect

from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.ui.battle.recent_orders import RecentOrders
from mythfire.ui.battle.showing import Showing
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.keeping import kept
from mythfire.ui.kit.layout import Column, inset
from mythfire.ui.parts import chrome
from mythfire.ui.scene.inspector import draw_card, take_card_area
from mythfire.ui.scene.legend import draw_legend
from mythfire.ui.scene.pointing import Inspection

_GAP = 10


class LeftPanel:
    def __init__(self, showing: Showing, board: BoardView) -> None:
        self._showing, self._board = showing, board
        self._inspection, self._chronicle = Inspection(showing.phase.position), RecentOrders()
        self._shows_legend: bool | None = None
        self._opening = showing.phase.position
        self._unseen_cards = {(unit.creature, unit.side): unit for unit in self._opening.forces}

    def draw(self, ui: Canvas, panel: FRect, record: Record, pointed: Unit | None, *, may_wait: bool) -> None:
        showing, position = self._showing, self._showing.phase.position
        column = Column(inset(panel, theme.PADDING))
        card, foot = take_card_area(column), column.take_bottom(min(214, column.rest.height * 0.47), _GAP)
        cuts = panel.top, column.top - _GAP / 2, column.bottom + _GAP / 2, panel.bottom
        top, middle, bottom = (FRect(panel.left, y, panel.width, next_y - y) for y, next_y in pairwise(cuts))

        def band(name: str, area: FRect, given: object, draw: Callable[[], object]) -> None:
            kept(ui, name, area, given, lambda: (chrome.left_panel(ui, panel), draw()), may_wait=may_wait)

        unit = self._inspection.of(position, pointed or showing.phase.focus)
        band("Card", top, (showing.phase, unit), partial(draw_card, ui, card, position, unit))
        view = showing.phase, self._board.camera.in_view
        band("Foot", bottom, view, partial(self._draw_map_or_legend, ui, Column(foot), position))
        draw_chronicle = partial(self._chronicle.draw, ui, column, record, showing.stage.is_unseen)
        band("Chronicle", middle, showing.moment, draw_chronicle)
        if self._unseen_cards:
            ui.chores.append(partial(self._draw_a_card_ahead, ui, card))

    def _draw_a_card_ahead(self, ui: Canvas, area: FRect, _seconds: float) -> None:
        """Out of sight, so that its portrait and its words are ready when the unit is first pointed at."""
        draw_card(ui.scratch(), area, self._opening, self._unseen_cards.popitem()[1])

    def _draw_map_or_legend(self, ui: Canvas, area: Column, position: Position) -> None:
        """Until the player picks, it is the legend whenever that has more to say."""
        shows_legend = self._shows_legend
        if shows_legend is None:
            shows_legend = self._board.camera.shows_all or (position.turn == 1 and bool(self._showing.phase.focus))
        choices(ui, area.take(24, 5), "Show", {False: "Field", True: "Legend"}, shows_legend, self._pick)
        if shows_legend:
            draw_legend(ui, area)
        else:
            draw_minimap(ui, area.rest, self._board, position.forces)

    def _pick(self, shows_legend: bool) -> None:
        self._shows_legend = shows_legend
