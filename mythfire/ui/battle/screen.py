"""The battle screen: it shows the session, and carries out what the phase's clicks come to."""

from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.text.chronicle import PHASE_VERBS
from mythfire.play.session import Session
from mythfire.ui.battle.computer import ComputerView
from mythfire.ui.battle.field import Field
from mythfire.ui.battle.hindsight import Hindsight
from mythfire.ui.battle.hint import Hint
from mythfire.ui.battle.intents import Confirm, Either, Intent
from mythfire.ui.battle.left_panel import LeftPanel
from mythfire.ui.battle.menu import BattleMenu
from mythfire.ui.battle.over_view import OverView
from mythfire.ui.battle.phase_view import PhaseView, Table
from mythfire.ui.battle.saving import Saving
from mythfire.ui.battle.showing import Showing
from mythfire.ui.battle.victory import VictoryDialog
from mythfire.ui.battle.views import view_for_a_person
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.view import BoardView
from mythfire.ui.dialogs import Answer, PopUp, confirm
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.keeping import kept
from mythfire.ui.kit.layout import Column, cut_left, cut_right, split
from mythfire.ui.parts import chrome, players
from mythfire.ui.parts.phase_track import draw_phase_track
from mythfire.ui.real_dice import with_dice
from mythfire.ui.screen import App, Screen


class BattleScreen(Screen):
    shows_the_table = False

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.board = BoardView(session.record.setup.board, session.record.setup.units)
        self._hint = Hint(app, self.board.camera)
        self._table = Table(app, self.board.camera, self.respond, last_rolls=[])
        self.showing = Showing(session, self._table, self._view_of)
        self._field, self._left_panel = Field(self.board, self.showing, self._hint), LeftPanel(self.showing, self.board)
        self._saving = Saving(app, session)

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
                self.app.hints.complain(intent)
            case Confirm(order, is_reminder=True) if self.app.settings.confirmations != "all":
                self._give(order)
            case Confirm(order, headline, text, yes):
                confirm(self.app, headline, text, yes, partial(self._give, order))
            case Either(meanings):
                answers = [Answer(label, self.showing.phase.act(deed)) for label, deed in meanings]
                self.app.push(PopUp(self.app, answers))
            case _ if intent is not None:
                self._give(intent)

    def update(self, seconds: float) -> bool:
        changed = self.showing.update(seconds) | self.board.update()
        if self.app.screens[-1] is self:
            self._saving.warn_once()
        if self.showing.result_is_due and self.app.screens[-1] is self:
            self._show_result()
        return self._show_computers_order() or self._hint.update() or changed

    def on_close(self) -> None:
        self.session.seats.stop_thinking()
        self._hint.dismiss()
        self.session.make_sure()

    def draw(self, ui: Canvas) -> None:
        window = Column(ui.rect)
        bar = window.take(theme.TOP_BAR, 0)
        left, rest = cut_left(window.rest, theme.LEFT_PANEL)
        field, right = cut_right(rest, theme.RIGHT_PANEL)
        moment = self.showing.moment, self._hint.words, self.session.storage.failure
        ui.shortcut("Esc", "Let go, or open the menu", self._escape)
        kept(ui, "Bar", bar, moment, partial(self._draw_bar, ui, self.showing.phase.position))
        bar_controls = len(ui.controls)
        pointed = self._field.draw(ui, self._draw_above_board(ui, field), self._draw_standing)
        was_drawn = kept(ui, "Orders", right, moment, partial(self._draw_panel, ui, right))
        # An order changes both panels, which is too much for the first frame of its animation.
        self._left_panel.draw(
            ui, left, self.session.record, pointed, may_wait=was_drawn and bool(self.showing.stage.beat)
        )
        if self.showing.is_behind:
            del ui.controls[bar_controls:]
            ui.add(Control("Skip ahead", window.rest, self._catch_up, ("Space", "Enter")))

    def _draw_panel(self, ui: Canvas, area: FRect) -> None:
        column, _ = chrome.right_panel(ui, area)
        self._hint.draw_panel(ui, column, self._give)
        self.showing.phase.draw_panel(ui, column)

    def _draw_bar(self, ui: Canvas, position: Position) -> None:
        bar, _ = chrome.top_bar(ui)
        track, buttons = cut_right(bar, 360, 10)
        draw_phase_track(ui, track, position)
        hint, hindsight, rules, save, menu = split(buttons, [34, 112, 58, 54, 58], 5)
        button(ui, rules, "Rules", partial(ui.explain, ""), tip="The rulebook and the tables (F1)")
        why_not = not self.session.is_persons_turn(self.session.position) and "A hint is for when it is your move."
        icon_button(ui, hint, "lamp", "Hint", self._open_hint, "H", why_not)
        Hindsight(self.app, self.session, self._give, self._catch_up).draw(ui, hindsight)
        self._draw_save_and_menu(ui, save, menu)

    def _draw_save_and_menu(self, ui: Canvas, save: FRect, menu: FRect) -> None:
        self._saving.draw_button(ui, save)
        button(ui, menu, "Menu", self._open_menu, tip="Seats, truce, resign, settings (Esc)")

    def _draw_above_board(self, ui: Canvas, area: FRect) -> FRect:
        """Gives what is left for the board."""
        return area

    def _draw_standing(self, pen: Pen, position: Position) -> None:
        ui, area = pen.ui, pen.camera.area
        players.draw_players(ui, area, position, self.session.record.setup, pen.keep_clear)
        players.draw_clock(ui, area, position)
        if self.showing.banner_left > 0 and position.phase in PHASE_VERBS and not position.pending:
            players.draw_banner(pen, position.side, self.showing.phase.player, f" {PHASE_VERBS[position.phase]}")

    def _open_hint(self) -> None:
        if self.showing.is_behind:
            self._catch_up()
        self._ask_for_hint(self.showing.phase.position)

    def _ask_for_hint(self, position: Position) -> None:
        self._hint.ask_the_computer(position)

    def _show_computers_order(self) -> bool:
        """It thinks while the last order is still being shown, and waits while a dialog is open."""
        session, before = self.session, self.session.position
        if self.app.screens[-1] is not self or not session.seats.waits_for_computer(session.record):
            return False
        if steps := session.let_computer_play(hold=bool(self.showing.stage.beat)):
            self._hint.dismiss()
            self.showing.show(before, steps)
        return True

    def _reseat(self, side: Side, seat: Seat) -> None:
        self.session.reseat(side, seat)
        self._catch_up()

    def _give(self, order: Order) -> None:
        with_dice(self.app, self.session.position, order, self._play)

    def _play(self, order: Order) -> None:
        before = self.session.position
        steps = self.session.play(order)
        if isinstance(steps, Refusal):
            self.app.hints.complain(steps)
            return
        self._hint.dismiss()
        self.showing.show(before, steps)

    def _catch_up(self) -> None:
        self._hint.dismiss()
        self.showing.catch_up()

    def _view_of(self, position: Position) -> PhaseView:
        if position.outcome:
            return OverView(position, self._table, self._show_result)
        if not self.session.is_persons_turn(position):
            seat = self.session.record.setup.players[position.chooser].seat
            return ComputerView(position, self._table, seat, self._reseat)
        return view_for_a_person(position, self._table)

    def _show_result(self) -> None:
        self.showing.result_is_due = False
        self.app.push(VictoryDialog(self.app, self.session.record))

    def _escape(self) -> None:
        if self.showing.is_behind and not isinstance(self.showing.phase, ComputerView):
            self._catch_up()
        elif self._hint.is_open:
            self._hint.dismiss()
        elif not (self.showing.phase.cancel() or self.app.hints.was_telling):
            self._open_menu()

    def _open_menu(self) -> None:
        self.app.push(BattleMenu(self.app, self.session.record, self.respond, self._reseat))
