"""The battle screen: it shows the session, and carries out what the phase's clicks come to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.text.chronicle import PHASE_VERBS
from mythfire.battle.text.outcome_words import outcome_reason
from mythfire.play.session import Session
from mythfire.ui.board.goals.signs import GoalSign
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.view import BoardView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.layout import Column, cut_left, cut_right, split
from mythfire.ui.kit.panel_cache import draw_cached
from mythfire.ui.parts import battle_status, chrome
from mythfire.ui.parts.battle_status import draw_phase_track
from mythfire.ui.parts.dialogs.dialog import Answer, PopUp, confirm
from mythfire.ui.parts.dialogs.dice import with_dice
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.screens.battle import goal_strip, status_strip
from mythfire.ui.screens.battle.display import BattleDisplay
from mythfire.ui.screens.battle.field import BattleField
from mythfire.ui.screens.battle.goals_dialog import GoalsDialog
from mythfire.ui.screens.battle.hint import Hint
from mythfire.ui.screens.battle.left_panel import LeftPanel
from mythfire.ui.screens.battle.menu import BattleMenu
from mythfire.ui.screens.battle.phases.combat_view import CombatView
from mythfire.ui.screens.battle.phases.idle_views import BattleOverView, ComputerView
from mythfire.ui.screens.battle.phases.movement_view import MovementView
from mythfire.ui.screens.battle.phases.phase_view import (
    AmbiguousClick,
    Confirm,
    Intent,
    PhaseContext,
    PhaseView,
    StandingOrders,
)
from mythfire.ui.screens.battle.phases.replacement_view import ReplacementView
from mythfire.ui.screens.battle.phases.retreat_view import RetreatView
from mythfire.ui.screens.battle.resignation import ResignationOffers
from mythfire.ui.screens.battle.saving import SaveControls
from mythfire.ui.screens.battle.undo_bar import UndoBar
from mythfire.ui.screens.battle.victory_dialog import VictoryDialog


class BattleScreen(Screen):
    shows_the_table = False
    _offers_kind = ResignationOffers

    def __init__(self, app: App, session: Session, standing: StandingOrders | None = None) -> None:
        super().__init__(app)
        self.session = session
        self.board = BoardView(session.record.setup.board, session.record.setup.units)
        self._hint = Hint(app, self.board.camera)
        self._offers = self._offers_kind(app, session, self.respond)
        self._context = PhaseContext(app, self.board.camera, self.respond, [], standing or StandingOrders())
        self.display = BattleDisplay(session, self._context, self._view_of)
        self._field, self._left_panel = (
            BattleField(self.board, self.display, self._hint),
            LeftPanel(self.display, self.board),
        )
        self._saving = SaveControls(app, session)

    @property
    def kept_in(self) -> Path | None:
        return self._saving.kept_in()

    @property
    def tables(self) -> Tables:
        return self.session.record.setup.tables

    def unsaved_work(self) -> str:
        return self._saving.unsaved_work()

    def respond(self, intent: Intent) -> None:
        match intent:
            case Refusal():
                self.app.messages.complain(intent)
            case Confirm(order, is_reminder=True) if self.app.settings.confirmations != "all":
                self.respond(order)
            case Confirm(order, headline, text, yes):
                confirm(self.app, headline, text, yes, partial(self.respond, order))
            case AmbiguousClick(meanings):
                answers = [Answer(label, self.display.phase.act(action)) for label, action in meanings]
                self.app.push(PopUp(self.app, answers))
            case list():
                self._give(*intent)
            case _ if intent is not None:
                self._give(intent)

    def update(self, seconds: float) -> bool:
        changed = self.display.update(seconds) | self.board.update()
        if self.app.screens[-1] is self:
            self._saving.warn_once()
        if self.display.result_is_due and not self.display.animations.current and self.app.screens[-1] is self:
            self._show_result()
        return self._show_computers_order() or self._hint.update() or changed

    def on_close(self) -> None:
        self.session.seats.stop_thinking()
        self._hint.dismiss()
        self.session.ensure_saved()

    def draw(self, ui: Canvas) -> None:
        window = Column(ui.rect)
        bar = window.take(theme.TOP_BAR, 0)
        left, rest = cut_left(window.rest, theme.LEFT_PANEL)
        field, right = cut_right(rest, theme.RIGHT_PANEL)
        moment = self.display.moment, self.display.phase.focus, self._hint.words, self.session.storage.failure
        ui.shortcut("Esc", "Let go, or open the menu", self._escape)
        draw_cached(ui, "Bar", bar, moment, partial(self._draw_bar, ui, self.display.phase.position))
        bar_controls = len(ui.controls)
        pointed = self._field.draw(ui, self._draw_above_board(ui, field), self._draw_standing)
        was_drawn = draw_cached(ui, "Orders", right, moment, partial(self._draw_panel, ui, right))
        # An order changes both panels, which is too much for the first frame of its animation.
        self._left_panel.draw(
            ui, left, self.session.record, pointed, may_wait=was_drawn and bool(self.display.animations.current)
        )
        if self.display.is_behind:
            del ui.controls[bar_controls:]
            ui.add(Control("Skip ahead", window.rest, self._catch_up, ("Space", "Enter")))
            ui.shortcut("C", "Open the whole chronicle", self._left_panel.open_chronicle)

    def _draw_panel(self, ui: Canvas, area: FRect) -> None:
        column, _ = chrome.right_panel(ui, area)
        self._offers.draw_line(ui, column)
        self._hint.draw_panel(ui, column, self._give)
        self.display.phase.draw_panel(ui, column)

    def _draw_bar(self, ui: Canvas, position: Position) -> None:
        bar, _ = chrome.top_bar(ui)
        track, buttons = cut_right(bar, 360, 10)
        draw_phase_track(ui, track, position)
        hint, undo_bar, rules, save, menu = split(buttons, [34, 112, 58, 54, 58], 5)
        button(ui, rules, "Rules", partial(ui.explain, ""), tip="The rulebook and the tables (F1)")
        why_not = not self.session.is_persons_turn(self.session.position) and "A hint is for when it is your move."
        why_not = why_not if self.session.record.setup.advice else "Hints are switched off for this battle."
        icon_button(ui, hint, "lamp", "Hint", self._open_hint, "H", why_not)
        UndoBar(self.app, self.session, self._give, self._catch_up).draw(ui, undo_bar)
        self._draw_save_and_menu(ui, save, menu)

    def _draw_save_and_menu(self, ui: Canvas, save: FRect, menu: FRect) -> None:
        self._saving.draw_button(ui, save)
        button(ui, menu, "Menu", self._open_menu, tip="Seats, truce, resign, settings (Esc)")

    def _draw_above_board(self, ui: Canvas, area: FRect) -> FRect:
        """Gives what is left for the board."""
        below, position, setup = Column(area), self.display.phase.position, self.session.record.setup
        strip = below.take(status_strip.HEIGHT + goal_strip.HEIGHT * goal_strip.has_goal_strip(setup), 0)
        # Unless there are goals, a move changes nothing in it.
        given = (
            setup.goals and position.forces,
            position.progress,
            setup.breaks_at and len(position.forces.by_id),
            position.turn,
            position.chooser,
            position.fallen,
            position.prayed,
            position.savings,
            position.outcome,
            setup.players,
        )
        draw_cached(ui, "Status", strip, given, partial(self._draw_status, ui, strip, position))
        return below.rest

    def _draw_status(self, ui: Canvas, strip: FRect, position: Position) -> None:
        status_strip.draw_status(ui, strip, position, self.session.record.setup)
        if goal_strip.has_goal_strip(position.setup):
            row = Column(strip).take_bottom(goal_strip.HEIGHT)
            goal_strip.draw_goal_strip(ui, row, position, self._show_goal, self._open_goals)

    def _open_goals(self) -> None:
        self.app.push(GoalsDialog(self.app, self.display.phase.position, self._show_goal))

    def _show_goal(self, sign: GoalSign) -> None:
        forces = self.display.phase.position.forces
        if hexes := [*sign.hexes, *(forces[unit].hex for unit in sign.units if unit in forces)]:
            self.board.camera.reveal(hexes)
        self.app.messages.tell(f"{sign.name}: {sign.terms} (rule {sign.rule}). {sign.state}.")

    def _draw_standing(self, pen: Pen, position: Position) -> None:
        if self.display.banner_left > 0 and position.phase in PHASE_VERBS and not position.pending:
            battle_status.draw_banner(pen, position.side, self.display.phase.player, f" {PHASE_VERBS[position.phase]}")

    def _open_hint(self) -> None:
        if self.display.is_behind:
            self._catch_up()
        self._ask_for_hint(self.display.phase.position)

    def _ask_for_hint(self, position: Position) -> None:
        self._hint.ask_the_computer(position)

    def _show_computers_order(self) -> bool:
        """It thinks while the last order is still being shown, and waits while a dialog is open."""
        session, before = self.session, self.session.position
        if self.app.screens[-1] is not self or not session.seats.waits_for_computer(session.record):
            return False
        is_showing = bool(self.display.animations.current)
        if not is_showing and self._offers.ask_if_due():
            return True
        if steps := session.let_computer_play(hold=is_showing):
            self._hint.dismiss()
            self.display.show(before, steps)
        return True

    def _reseat(self, side: Side, seat: Seat) -> None:
        self.session.reseat(side, seat)
        self._catch_up()

    def _give(self, *orders: Order) -> None:
        """Several are a group's moves, entries or exits, which need no dice."""
        if len(orders) > 1:
            self._play(*orders)
        else:
            with_dice(self.app, self.session.position, orders[0], self._play)

    def _play(self, *orders: Order) -> None:
        before = self.session.position
        steps = self.session.play(*orders)
        if isinstance(steps, Refusal):
            self.app.messages.complain(steps)
            return
        self._hint.dismiss()
        self.display.show(before, steps)

    def _catch_up(self) -> None:
        self._hint.dismiss()
        self.display.catch_up()

    def _view_of(self, position: Position) -> PhaseView:
        self._offers.catch_up()
        if position.outcome:
            return self._view_when_over(position)
        if not self.session.is_persons_turn(position):
            seat = self.session.record.setup.players[position.chooser].seat
            return ComputerView(position, self._context, seat, self._reseat)
        return _view_for_a_person(position, self._context)

    def _view_when_over(self, position: Position) -> PhaseView:
        return BattleOverView(position, self._context, self._show_result, "Result and rematch", outcome_reason)

    def _show_result(self) -> None:
        self.display.result_is_due = False
        self.app.push(VictoryDialog(self.app, self.session.record))

    def _escape(self) -> None:
        if self.display.is_behind and not isinstance(self.display.phase, ComputerView):
            self._catch_up()
        elif self._hint.is_open:
            self._hint.dismiss()
        elif not (self.display.phase.cancel() or self.app.messages.was_telling):
            self._open_menu()

    def _open_menu(self) -> None:
        self.app.push(
            BattleMenu(self.app, self.session.record, self.respond, self._reseat, self._offers.computer_that_offers)
        )


_BY_PHASE: dict[Phase, Callable[[Position, PhaseContext], PhaseView]] = {
    Phase.MOVEMENT: MovementView,
    Phase.COMBAT: CombatView,
    Phase.REPLACEMENT: ReplacementView,
}


def _view_for_a_person(position: Position, context: PhaseContext) -> PhaseView:
    """Of a battle that is not over."""
    return RetreatView(position, context) if position.pending else _BY_PHASE[position.phase](position, context)
