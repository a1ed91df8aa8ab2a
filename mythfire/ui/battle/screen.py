"""The battle screen: it shows the session, and carries out what the phase's clicks come to."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.files.references import is_file
from mythfire.rules.chronicle import PHASE_VERBS
from mythfire.rules.orders import Order
from mythfire.rules.position import Phase, Position
from mythfire.rules.refusal import Refusal
from mythfire.rules.setup import Seat
from mythfire.rules.sides import Side
from mythfire.rules.tables import Tables
from mythfire.ui.app import App
from mythfire.ui.battle.buying_view import BuyingView
from mythfire.ui.battle.computer import ComputerView, Minds
from mythfire.ui.battle.fighting_view import FightingView
from mythfire.ui.battle.hindsight import Hindsight
from mythfire.ui.battle.hint import Hint
from mythfire.ui.battle.intents import Confirm, Either, Intent
from mythfire.ui.battle.menu import BattleMenu, ask_to_save
from mythfire.ui.battle.moving_view import MovingView
from mythfire.ui.battle.over_view import OverView
from mythfire.ui.battle.phase_view import PhaseView, Table
from mythfire.ui.battle.retreating_view import RetreatingView
from mythfire.ui.battle.session import Session
from mythfire.ui.battle.showing import Showing
from mythfire.ui.battle.victory import VictoryDialog
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.stamps import Line
from mythfire.ui.board.view import BoardView
from mythfire.ui.dialogs import Answer, PopUp, confirm, inform
from mythfire.ui.kit.buttons import Look, button, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Press
from mythfire.ui.kit.layout import cut_right, split
from mythfire.ui.parts import chrome, players
from mythfire.ui.parts.phase_track import draw_phase_track
from mythfire.ui.real_dice import with_dice
from mythfire.ui.scene import inspector, stage_view
from mythfire.ui.scene.pointing import Inspection, Pointing, pointing_at
from mythfire.ui.screen import Screen


class BattleScreen(Screen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.board = BoardView(session.record.setup.board, session.record.setup.units)
        self._computer, self._hint = Minds(app), Hint(app, self.board.camera)
        self._table = Table(app, self.board.camera, self.respond, last_rolls=[])
        self.showing = Showing(session, self._table, self._view_of)
        self._chronicle = inspector.Chronicle(session.record)
        self._overview = inspector.MapOrLegend()
        self._inspection = Inspection(session.position)
        self._has_warned_of_disk = False

    @property
    def kept_in(self) -> Path | None:
        autosave = self.session.autosave
        autosave.flush()
        return autosave.path if is_file(autosave.path) else None

    @property
    def tables(self) -> Tables:
        return self.session.record.setup.tables

    def unsaved_work(self) -> str:
        autosave = self.session.autosave
        autosave.flush()
        if autosave.failure:
            autosave.keep(self.session.record)
            autosave.flush()
        return f"The battle could not be autosaved: {autosave.failure.strerror}." if autosave.failure else ""

    def respond(self, intent: Intent) -> None:
        match intent:
            case Refusal():
                self.app.hints.complain(intent)
            case Confirm(order, is_reminder=True) if self.app.settings.confirmations != "all":
                self._give(order)
            case Confirm(order, headline, text, yes):
                confirm(self.app, headline, text, yes, partial(self._give, order))
            case Either(meanings):
                self.app.push(
                    PopUp(self.app, [Answer(label, self.showing.phase.act(deed)) for label, deed in meanings])
                )
            case _ if intent is not None:
                self._give(intent)

    def update(self, seconds: float) -> bool:
        changed = self.showing.update(seconds) | self.board.update()
        if self.app.screens[-1] is self:
            self._tell_news()
        return self._let_computer_play() or self._hint.update() or changed

    def on_close(self) -> None:
        self._computer.stop()
        self._hint.dismiss()
        self.session.autosave.flush()

    def draw(self, ui: Canvas) -> None:
        position = self.showing.phase.position
        bar, below_bar = chrome.top_bar(ui)
        ui.shortcut("Esc", "Let go, or open the menu", self._escape)
        self._draw_bar(ui, bar, position)
        bar_controls = len(ui.controls)
        left, rest = chrome.left_panel(ui, below_bar)
        right, field = chrome.right_panel(ui, rest)
        pointing = self._draw_board(ui, field, position)
        self.showing.phase.draw_panel(ui, right)
        looked_at = pointing.unit or position.forces.by_id.get(ui.hovered or "") or self.showing.phase.focus
        inspector.draw_card(ui, left, position, self._inspection.of(position, looked_at))
        self._overview.draw(ui, left, position, self.board, has_marks=self.showing.phase.focus is not None)
        self._chronicle.draw(ui, left, self.showing.stage.is_unseen)
        if self.showing.is_behind:
            del ui.controls[bar_controls:]
            ui.add(Control("Skip ahead", below_bar, self._catch_up, ("Space", "Enter")))

    def _draw_bar(self, ui: Canvas, bar: FRect, position: Position) -> None:
        track, buttons = cut_right(bar, 360, 10)
        draw_phase_track(ui, track, position)
        hint, hindsight, rules, save, menu = split(buttons, [34, 112, 58, 54, 58], 5)
        button(ui, rules, "Rules", partial(ui.explain, ""), tip="The rulebook and the tables (F1)")
        is_asked_of_a_person = not (self.showing.is_behind or position.outcome or self.session.computer_at(position))
        why_not = not is_asked_of_a_person and "A hint is for when it is your move."
        icon_button(ui, hint, "lamp", "Hint", partial(self._hint.ask, position), "H", why_not)
        Hindsight(self.app, self.session, self._give, self._catch_up).draw(ui, hindsight)
        self._draw_save_and_menu(ui, save, menu)

    def _draw_save_and_menu(self, ui: Canvas, save: FRect, menu: FRect) -> None:
        look, tip = (Look.RISKY, "The autosave is failing.") if self.session.autosave.failure else (Look.PLAIN, "")
        button(ui, save, "Save", partial(ask_to_save, self.app, self.session.record), "Ctrl+S", look, tip=tip)
        button(ui, menu, "Menu", self._open_menu, tip="Seats, truce, resign, settings (Esc)")

    def _draw_board(self, ui: Canvas, area: FRect, position: Position) -> Pointing:
        self.board.cursor.lead(focus.hex if (focus := self.showing.phase.focus) else None)
        with self.board.drawn(ui, area, self._click) as pen:
            pointing = pointing_at(self.board, position.forces, self.board.pointer(ui))
            is_still = self.showing.stage.beat is None
            if pointing.place is not None:
                pen.outline([pointing.place], Line.CURSOR)
            if is_still:
                self.showing.phase.draw_under(pen, pointing)
            pieces = stage_view.draw_units(pen, position, self.showing.stage, self.showing.phase.marks())
            self._draw_standing(pen, position)
            if is_still:
                self.showing.phase.draw_over(pen, pointing)
            self._hint.draw(pen, self._give)
            stage_view.draw_happening(pen, self.showing.stage, pieces)
        return pointing

    def _draw_standing(self, pen: Pen, position: Position) -> None:
        ui, area = pen.ui, pen.camera.area
        players.draw_players(ui, area, position, self.session.record.setup)
        players.draw_clock(ui, area, position)
        if self.showing.banner_left > 0 and position.phase in PHASE_VERBS and not position.unsettled:
            players.draw_banner(ui, area, position.side, self.showing.phase.player, f" {PHASE_VERBS[position.phase]}")

    def _click(self, press: Press) -> None:
        self.showing.hurry()
        if press.secondary:
            self.showing.phase.cancel()
        else:
            pointing = pointing_at(self.board, self.showing.phase.position.forces, press.at)
            self.respond(self.showing.phase.click(pointing, shift=press.shift))

    def _let_computer_play(self) -> bool:
        """It thinks while the last order is still being shown, and waits while a dialog is open."""
        seat = self.session.computer_at(self.session.position)
        if seat is None or self.app.screens[-1] is not self:
            return False
        order = self._computer.order(self.session.position, seat)
        if order and not self.showing.stage.beat:
            if refusal := self.session.record.check(order):
                raise ValueError(f"The computer gave the illegal order '{order}': {refusal}")
            self._play(order)
        return True

    def _reseat(self, side: Side, seat: Seat) -> None:
        self._computer.stop()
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
        if seat := self.session.computer_at(position):
            return ComputerView(position, self._table, seat, self._reseat)
        if position.unsettled:
            return RetreatingView(position, self._table)
        views: dict[Phase, Callable[[Position, Table], PhaseView]] = {
            Phase.MOVEMENT: MovingView,
            Phase.COMBAT: FightingView,
            Phase.REPLACEMENT: BuyingView,
        }
        return views[position.phase](position, self._table)

    def _tell_news(self) -> None:
        failure = self.session.autosave.failure
        if failure and not self._has_warned_of_disk:
            self._has_warned_of_disk = True
            text = (
                f"{self.session.autosave.path.parent}: {failure.strerror}. Play goes on, and every order tries again."
            )
            inform(self.app, "The battle is not being saved", text)
        elif self.showing.result_is_due:
            self._show_result()

    def _show_result(self) -> None:
        self.showing.result_is_due = False
        self.app.push(VictoryDialog(self.app, self.session.record))

    def _escape(self) -> None:
        if self.showing.is_behind and not self.session.computer_at(self.showing.phase.position):
            self._catch_up()
        elif not self.showing.phase.cancel():
            self._open_menu()

    def _open_menu(self) -> None:
        self.app.push(BattleMenu(self.app, self.session.record, self.respond, self._reseat))
