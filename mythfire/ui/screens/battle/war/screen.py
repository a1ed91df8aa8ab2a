"""The battle screen above a war's: the war keeps the battle, and every way out leads back to it."""

from pygame import FRect

from mythfire.battle.model.position import Position
from mythfire.ui.kit.buttons import button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.screens.battle.phases.idle_views import BattleOverView
from mythfire.ui.screens.battle.phases.phase_view import PhaseView
from mythfire.ui.screens.battle.screen import BattleScreen
from mythfire.ui.screens.battle.war.menu import WarBattleMenu
from mythfire.ui.screens.battle.war.retreat import RetreatOffers, reason_in_a_war
from mythfire.ui.screens.battle.war.victory_dialog import WarVictoryDialog


class WarBattleScreen(BattleScreen):
    _offers_kind = RetreatOffers

    def _draw_save_and_menu(self, ui: Canvas, save: FRect, menu: FRect) -> None:
        button(ui, save, "Map", self.app.pop, tip="Back to the war's map. The battle is kept as it stands.")
        button(ui, menu, "Menu", self._open_menu, tip="Seats, retreat, settings (Esc)")

    def _view_when_over(self, position: Position) -> PhaseView:
        return BattleOverView(position, self._context, self._show_result, "Result", reason_in_a_war)

    def _show_result(self) -> None:
        self.display.result_is_due = False
        self.app.push(WarVictoryDialog(self.app, self.session.record, self.app.pop))

    def _open_menu(self) -> None:
        self.app.push(WarBattleMenu(self.app, self.session.record, self.respond, self._reseat, self.app.pop))
