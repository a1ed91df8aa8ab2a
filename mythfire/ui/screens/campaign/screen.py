"""A war being played: the chart between two panels, under the year's bar."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.ai.campaign.advisers import Counsel, advise
from mythfire.art import palette
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.campaign.model.orders import WarOrder
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.rules.council.orders import seen_by
from mythfire.common.background_task import StoppableTask
from mythfire.files.formats.references import is_file
from mythfire.play.campaign.session import WarSession
from mythfire.ui.chart.marks import ChartTarget
from mythfire.ui.chart.view import ChartView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Press
from mythfire.ui.kit.layout import Column, cut_left, cut_right, split
from mythfire.ui.kit.panel_cache import draw_cached, invalidate
from mythfire.ui.parts import chrome
from mythfire.ui.parts.dialogs.dialog import confirm, inform
from mythfire.ui.parts.hand_over import draw_hand_over
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.screens.campaign import guide
from mythfire.ui.screens.campaign.display import WarDisplay
from mythfire.ui.screens.campaign.figures import Figures
from mythfire.ui.screens.campaign.history.year_page import YearPage
from mythfire.ui.screens.campaign.left_panel import WarLeftPanel
from mythfire.ui.screens.campaign.menu import WarMenu, ask_to_save_war
from mythfire.ui.screens.campaign.top_bar import draw_year
from mythfire.ui.screens.campaign.views.scenes import Scene
from mythfire.ui.screens.campaign.views.view import MomentView, WarContext
from mythfire.ui.screens.campaign.views.waiting import ComputerAtWarView


class WarScreen(Screen):
    shows_the_table = False

    def __init__(self, app: App, session: WarSession) -> None:
        super().__init__(app)
        self.session, self._figures = session, Figures()
        self.chart, self._left = ChartView(session.record.setup.theatre), WarLeftPanel(app, self._figures)
        self._context = WarContext(
            app, session, self._figures, self._give, self._take_back, self._ask_advisers, lambda: self.display.news()
        )
        self.display: WarDisplay = WarDisplay(self._context, self._show_history)
        self._advisers: StoppableTask[tuple[Counsel, ...]] | None = None
        self._last_view: MomentView | None = None
        self._has_warned = False

    @property
    def kept_in(self) -> Path | None:
        path = None if self.session.storage.ensure_saved() else self.session.storage.file.path
        return path if path and is_file(path) else None

    @property
    def tables(self) -> Tables:
        return self._setup.tables

    @property
    def _setup(self) -> WarSetup:
        return self.session.record.setup

    def unsaved_work(self) -> str:
        failure = self.session.storage.ensure_saved()
        return f"The war could not be autosaved: {failure.strerror}." if failure else ""

    def on_close(self) -> None:
        self.display.view.close()
        self._dismiss_advisers()
        self.session.storage.ensure_saved()

    def update(self, seconds: float) -> bool:
        changed = self.chart.update(seconds)
        if self.app.screens[-1] is not self:
            return changed
        changed |= self.display.update(seconds)
        self._follow_the_view()
        if self._advisers and (advice := self._advisers.result):
            self._advisers, changed = None, True
            self.display.view.take_advice(advice)
            self.chart.show(self.display.view.subject)
        self._warn_once()
        return changed or bool(self._advisers)

    def draw(self, ui: Canvas) -> None:
        self._follow_the_view()
        view, window = self.display.view, Column(ui.rect)
        # A year's page lies over the map, before any secret order of the next.
        awaited = None if any(isinstance(screen, YearPage) for screen in self.app.screens) else self.display.awaited
        position = seen_by(view.position, None) if awaited else view.position
        ui.shortcut("Esc", "Let go, or open the menu", self._escape)
        ui.shortcut("F1", "Rules", partial(ui.explain, self.app.messages.rule or "Y5"))
        moment = view, id(view.position), awaited, bool(self._advisers), view.moment
        draw_cached(ui, "Bar", window.take(theme.TOP_BAR, 0), moment, partial(self._draw_bar, ui, position))
        if awaited:
            self._draw_hand_over(ui, window.rest, awaited)
            return
        left, rest = cut_left(window.rest, theme.LEFT_PANEL)
        middle, right = cut_right(rest, theme.RIGHT_PANEL)
        lens = self._left.chosen_lens or view.lens
        marks = view.marks(self.chart.pointed)
        marks = replace(marks, lens=lens, lit=marks.lit | self._figures.lit(ui))
        self.chart.draw(ui, self._draw_guide(ui, middle), position, marks, self._click)
        if self.chart.pointed:
            self._left.space = self.chart.pointed.space
        draw_cached(ui, "Orders", right, moment, lambda: view.draw(ui, chrome.right_panel(ui, right)[0]))
        self._left.draw(ui, left, position, self._setup, lens, self.display.told())

    def _click(self, target: ChartTarget | None, press: Press) -> None:
        self._dismiss_advisers()
        self.display.view.click(target, press)

    def _follow_the_view(self) -> None:
        view, last = self.display.view, self._last_view
        if view is last:
            return
        self._last_view = view
        self._dismiss_advisers()
        self.chart.show(view.subject)
        if last is None or view.lens is not last.lens:
            self._left.chosen_lens = None
        if last is None or (type(view), view.side) != (type(last), last.side):
            self.scrolls = {name: scroll for name, scroll in self.scrolls.items() if name == "Chronicle"}
        if view.subject:
            self._left.space = view.subject[-1]
        if self.display.awaited:
            # Where the last player was looking is a secret too.
            self.chart, self._left.space = ChartView(self._setup.theatre), None

    def _draw_guide(self, ui: Canvas, area: FRect) -> FRect:
        """Gives what is left for the chart."""
        if not (self._setup.guided and self.display.view.position.year == self._setup.year):
            return area
        below, words = Column(area), self.display.view.guidance() or "Watch what happens."
        strip = below.take(guide.HEIGHT, 0)
        draw_cached(ui, "Guide", strip, words, partial(guide.draw_guide, ui, strip, words, self.session.dismiss_guide))
        return below.rest

    def _draw_hand_over(self, ui: Canvas, area: FRect, side: Side) -> None:
        invalidate(ui, area)
        ui.fill(area, palette.TABLE)
        name = self._setup.name_of
        words = f"Your council's orders are secret. {name(side.enemy)} looks away until you are done."
        draw_hand_over(ui, area, side, name(side), words, self.display.hand_over)

    def _draw_bar(self, ui: Canvas, position: WarPosition) -> None:
        bar, _ = chrome.top_bar(ui)
        year, buttons = cut_right(bar, 238, 18)
        draw_year(ui, year, position, self._setup, partial(self._left.show_standings, position, self._setup))
        history, undo, redo, rules, menu = split(buttons, [34, 34, 34, 58, 58], 5)
        session, is_others = self.session, isinstance(self.display.view, Scene | ComputerAtWarView)
        icon_button(ui, history, "recap", "The history so far", self._show_history, "L")
        icon_button(ui, undo, "undo", "Undo", self._undo, "Z Ctrl+Z", self._why_not_undo())
        nothing = (is_others or self.display.awaited or not session.orders_to_redo) and "There is nothing to redo."
        icon_button(
            ui, redo, "redo", "Redo", lambda: self._give(*session.orders_to_redo), "Y Ctrl+Y Ctrl+Shift+Z", nothing
        )
        button(ui, rules, "Rules", partial(ui.explain, "Y5"), tip="The rules of the campaign")
        button(ui, menu, "Menu", self._open_menu, tip="Seats, save, resign, settings (Esc)")
        ui.shortcut("Ctrl+S", "Save under a name", partial(ask_to_save_war, self.app, session.record))

    def _give(self, *orders: WarOrder) -> None:
        before = len(self.session.record.steps)
        if refusal := self.session.play(*orders):
            self.app.messages.complain(refusal)
        if len(self.session.record.steps) > before and not isinstance(self.display.view, Scene):
            self.display.go_on()

    def _take_back(self, order: WarOrder, instead: WarOrder | None) -> None:
        if why_not := self.session.take_back(order, instead):
            self.app.messages.complain(why_not)
        else:
            self.display.catch_up()

    def _why_not_undo(self) -> str | None:
        then = self.session.record.position_after(self.session.place_if_undone or 0)
        is_unseen = self.display.awaited is then.side and then.year == self.session.position.year
        return self.session.why_not_undo() or ("Take the screen first." if is_unseen else None)

    def _undo(self) -> None:
        session = self.session
        now, then = session.position, session.record.position_after(session.place_if_undone or 0)

        def undo() -> None:
            session.undo()
            self.display.catch_up()

        if now.outcome:
            confirm(
                self.app, "Undo the result?", "The war is over. Taking back its last order reopens it.", "Undo", undo
            )
        elif then.side is not now.side and len(session.people) > 1:
            name = self._setup.name_of
            text = f"It is {name(now.side)}'s move, and this takes back an order of {name(then.side)}'s."
            confirm(self.app, "Do you both agree?", text, "Undo", undo)
        else:
            undo()

    def _ask_advisers(self) -> None:
        self._dismiss_advisers()
        # The same question gets the same advice.
        think = partial(advise, self.display.view.position, Seat.HARD, len(self.session.record.steps))
        self._advisers = StoppableTask(think, self.app.wait_for_frame)

    def _dismiss_advisers(self) -> None:
        if self._advisers:
            self._advisers.stop()
            self._advisers = None

    def _escape(self) -> None:
        if self._advisers:
            self._dismiss_advisers()
        elif not self.display.view.let_go():
            self._open_menu()

    def _open_menu(self) -> None:
        self.app.push(WarMenu(self._context, self._reseat, self._show_history))

    def _reseat(self, side: Side, seat: Seat) -> None:
        self.session.reseat(side, seat)
        if not isinstance(self.display.view, Scene):
            self.display.catch_up()

    def _show_history(self) -> None:
        self.app.navigation.show_war_history(self.session.record, at=len(self.session.record.steps))

    def _warn_once(self) -> None:
        file = self.session.storage.file
        if file.failure and not self._has_warned:
            self._has_warned = True
            text = f"{file.path.parent}: {file.failure.strerror}. Play goes on, and every order tries again."
            inform(self.app, "The war is not being saved", text)
