"""The battle's left panel: the unit's card, the chronicle, and the legend or the minimap."""

from mythfire.rules.position import Position
from mythfire.rules.record import Record
from mythfire.rules.units import Unit
from mythfire.ui.battle.recent_orders import RecentOrders
from mythfire.ui.battle.showing import Showing
from mythfire.ui.board.minimap import draw_minimap
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Column
from mythfire.ui.scene.inspector import draw_card
from mythfire.ui.scene.legend import draw_legend
from mythfire.ui.scene.pointing import Inspection


class LeftPanel:
    def __init__(self, showing: Showing, board: BoardView) -> None:
        self._showing, self._board = showing, board
        self._inspection, self._chronicle = Inspection(showing.phase.position), RecentOrders()
        self._shows_legend: bool | None = None

    def draw(self, ui: Canvas, column: Column, record: Record, pointed: Unit | None) -> None:
        phase = self._showing.phase
        draw_card(ui, column, phase.position, self._inspection.of(phase.position, pointed or phase.focus))
        self._draw_map_or_legend(
            ui, Column(column.take_bottom(min(214, column.rest.height * 0.47), 10)), phase.position
        )
        self._chronicle.draw(ui, column, record, self._showing.stage.is_unseen)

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
