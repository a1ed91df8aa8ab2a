"""A war's replay and its last page: the map at any moment, a chart of will, and each year's events and battles."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.tables import Tables
from mythfire.campaign.model import events as ev
from mythfire.campaign.model.orders import Report
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.record import WarRecord
from mythfire.campaign.rules.council.orders import seen_by
from mythfire.campaign.text.chronicle import outcome_words
from mythfire.common.words import ordinal
from mythfire.play.campaign.history import (
    Happening,
    greatest_kinds,
    happenings,
    is_notable,
    places_of,
    without_secrets,
    year_around,
)
from mythfire.ui.chart.marks import ChartMarks, Journey, Lens
from mythfire.ui.chart.view import ChartView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, cut_left, cut_right, inset, split
from mythfire.ui.kit.panel_cache import draw_cached
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.parts.file_actions import confirm_leaving
from mythfire.ui.parts.frieze import draw_frieze
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.screens.campaign.event_rows import draw_events
from mythfire.ui.screens.campaign.figures import Figures
from mythfire.ui.screens.campaign.history.will_chart import WillChart
from mythfire.ui.screens.campaign.left_panel import WarLeftPanel
from mythfire.ui.screens.campaign.order_marks import order_tags
from mythfire.ui.screens.campaign.top_bar import draw_year
from mythfire.ui.sound import Cue

_TIMELINE = 158
_SECONDS_A_STOP = 1.1
_ROUTINE = (ev.SidePassed, ev.TroopsRaised, ev.HorseOrdered)
"""The timeline does not stop for an order that did only this."""
_EVENT = theme.NOTE.colored(palette.TEXT)


class WarHistoryScreen(Screen):
    shows_the_table = False

    def __init__(self, app: App, record: WarRecord, at: int) -> None:
        super().__init__(app)
        self._record = record = without_secrets(record)
        steps = enumerate(record.steps, start=1)
        worth_a_stop = (n for n, step in steps if any(not isinstance(event, _ROUTINE) for event in step.events))
        self._stops = sorted({0, *worth_a_stop, len(record.steps)})
        self._place = sum(stop <= at for stop in self._stops) - 1
        self._figures = Figures()
        self.chart, self._left = ChartView(record.setup.theatre), WarLeftPanel(app, self._figures)
        self._wills = WillChart(record, self._stops, self._go_to)
        self._rest: float | None = None
        """While it plays, the seconds until the next stop."""
        if self._position.outcome:
            app.speaker.play(Cue.VICTORY)

    @property
    def tables(self) -> Tables:
        return self._record.setup.tables

    @property
    def _at(self) -> int:
        return self._stops[self._place]

    @property
    def _position(self) -> WarPosition:
        return self._record.position_after(self._at)

    def update(self, seconds: float) -> bool:
        changed = self.chart.update(seconds)
        if self._rest is None or self.app.screens[-1] is not self:
            return changed
        self._rest -= seconds
        if self._rest <= 0:
            self._go_to(self._place + 1)
            self._rest = _SECONDS_A_STOP if self._at < self._stops[-1] else None
        return True

    def draw(self, ui: Canvas) -> None:
        window, setup, position = Column(ui.rect), self._record.setup, seen_by(self._position, None)
        moment = self._place, self._rest is None
        draw_cached(ui, "Bar", window.take(theme.TOP_BAR, 0), moment, partial(self._draw_bar, ui, position))
        left, rest = cut_left(window.rest, theme.LEFT_PANEL)
        middle, right = cut_right(rest, theme.RIGHT_PANEL)
        column = Column(middle)
        timeline, marks = column.take_bottom(_TIMELINE, 0), self._marks()
        marks = replace(marks, lens=self._left.chosen_lens or marks.lens, lit=self._figures.lit(ui) or marks.lit)
        self.chart.draw(ui, column.rest, position, marks, lambda target, press: None)
        if self.chart.pointed:
            self._left.space = self.chart.pointed.space
        draw_cached(ui, "Timeline", timeline, moment, partial(self._draw_timeline, ui, timeline))
        draw_cached(ui, "Year", right, moment, partial(self._draw_year, ui, right))
        self._left.draw(ui, left, position, setup, marks.lens, None)

    def _marks(self) -> ChartMarks:
        events = self._record.steps[self._at - 1].events if self._at else ()
        if events and isinstance(first := events[0], ev.CouncilRevealed):
            return ChartMarks(
                Lens.PEOPLE, tags=order_tags((side, each) for side, given in first.orders.items() for each in given)
            )
        before = self._record.position_after(max(0, self._at - 1))
        march = events[0] if events and isinstance(events[0], ev.MarchBegan) else before.march
        if not march:
            return ChartMarks()
        lit = frozenset(space for event in events for space in places_of(event, before.theatre))
        return ChartMarks(
            journeys=(Journey(march.side, march.order.path, bool(before.party(march.order).ships)),), lit=lit
        )

    def _go_to(self, place: int) -> None:
        self._place, self._rest = max(0, min(len(self._stops) - 1, place)), None

    def _step_a_year(self, way: int) -> None:
        ends = [self._stops.index(at) for at in self._record.year_starts()] + [len(self._stops) - 1]
        beyond = [place for place in ends[::way] if (place - self._place) * way > 0]
        self._go_to(beyond[0] if beyond else self._place)

    def _play_or_pause(self) -> None:
        was_playing = self._rest is not None
        self._go_to(0 if self._at == self._stops[-1] else self._place)
        self._rest = None if was_playing else _SECONDS_A_STOP / 3

    def _draw_bar(self, ui: Canvas, position: WarPosition) -> None:
        bar, _ = chrome.top_bar(ui)
        year, back = cut_right(bar, 124, 24)
        draw_year(
            ui, year, position, self._record.setup, partial(self._left.show_standings, position, self._record.setup)
        )
        button(ui, back, "Back", self.app.pop, "Esc", icon="back")

    def _draw_timeline(self, ui: Canvas, area: FRect) -> None:
        ui.fill(area, palette.PANEL)
        ui.rule(area.topleft, area.topright)
        column = Column(inset(area, theme.PADDING, 10))
        row = column.take_bottom(36, 4)
        cells = split(inset(row, max(0, row.width - 480) / 2, 0), [1, 1, 1, 2.6, 1, 1, 1], 4)
        steps: tuple[tuple[str, str, str, Action], ...] = (
            ("To the start", "first", "Home", partial(self._go_to, 0)),
            ("Back one year", "left 2", "Up", partial(self._step_a_year, -1)),
            ("Back one event", "left 1", "Left", lambda: self._go_to(self._place - 1)),
            ("On one event", "right 1", "Right", lambda: self._go_to(self._place + 1)),
            ("On one year", "right 2", "Down", partial(self._step_a_year, 1)),
            ("To the end", "last", "End", partial(self._go_to, len(self._stops))),
        )
        for cell, (name, icon, key, action) in zip(cells[:3] + cells[4:], steps, strict=True):
            button(ui, cell, "", action, key, icon=icon, name=name, tip=name, repeats=True)
        label, icon = ("Play", "play") if self._rest is None else ("Pause", "pause")
        button(ui, cells[3], label, self._play_or_pause, "Space", ButtonStyle.ACCENT, icon=icon, name="Play or pause")
        self._wills.draw(ui, column.rest, self._place)

    def _draw_year(self, ui: Canvas, area: FRect) -> None:
        column, _ = chrome.right_panel(ui, area)
        record = self._record
        if self._position.outcome:
            self._draw_ways_on(ui, column)
            self._draw_outcome(ui, column)
        elif self._at < len(record.steps):
            tip = "A new war that goes on from this moment, with new dice. This one is kept."
            button(ui, column.take_bottom(theme.BUTTON), "Play on from here", self._branch, "B", tip=tip)
        start, end = year_around(record, self._at)
        year = happenings(record, start, end)
        words = f"The {ordinal(record.position_after(start).year)} year"
        if self._position.outcome:
            heading(ui, column, "The war's battles" if record.battles else words)
            self._draw_battles(ui, column, happenings(record, 0, end))
            year = [each for each in year if is_notable(each.event)]
            if record.battles:
                heading(ui, column, words)
        else:
            title(ui, column, words)
            self._draw_battles(ui, column, year)
        with scrolled(ui, "Events", column.rest) as rows:
            prose(ui, rows, "Nothing has happened yet." * (not year))
            for at in dict.fromkeys(each.at for each in year):
                top = rows.top
                draw_events(ui, rows, [each for each in year if each.at == at], record.setup, self._figures, _EVENT)
                if at == self._at:
                    mark = FRect(rows.left - 4, top, 2, rows.top - top - 6)
                    ui.fill(mark, palette.GOLD)
                    keep_in_view(ui, f"order {at}", mark)

    def _draw_outcome(self, ui: Canvas, column: Column) -> None:
        position, setup = self._position, self._record.setup
        assert position.outcome
        if winner := position.outcome.winner:
            draw_frieze(
                ui, column.take(112, 12), winner, list(map(setup.tables.likeness, greatest_kinds(position, winner)))
            )
        title(ui, column, f"{setup.name_of(winner)} wins the war" if winner else "The war is drawn")
        prose(ui, column, outcome_words(position.outcome, setup), theme.BODY, 12)

    def _draw_battles(self, ui: Canvas, column: Column, told: list[Happening]) -> None:
        stands = [
            (at, event.encounter)
            for at, event in told
            if isinstance(event, ev.HostStood) and at in self._record.battles
        ]
        with scrolled(ui, "Battles", column.take(min(len(stands), 4.5) * 34, 6)) as rows:
            for at, encounter in stands:
                label = f"{named(encounter.space)}, year {self._record.position_after(at).year}{self._result_of(at)}"
                button(ui, rows.take(30, 4), label, partial(self._watch, at), icon="play", name=f"Battle {at}")

    def _result_of(self, stand: int) -> str:
        steps = self._record.steps
        if stand == len(steps) or not isinstance(report := steps[stand].order, Report):
            return ""
        return f": {self._record.setup.players[report.winner].side_name} won" if report.winner else ": drawn"

    def _branch(self) -> None:
        title = f"{self._record.setup.title or 'War'}, from year {self._position.year}"
        confirm_leaving(self.app, partial(self.app.navigation.begin_war, self._record.branch(self._at, None, title)))

    def _watch(self, at: int) -> None:
        self.app.navigation.show_replay(self._record.battles[at].replay())

    def _draw_ways_on(self, ui: Canvas, column: Column) -> None:
        app = self.app
        again, home = split(column.take_bottom(theme.BUTTON), 2)
        button(
            ui,
            again,
            "Another war",
            partial(confirm_leaving, app, app.navigation.show_campaigns),
            "N",
            ButtonStyle.MAIN,
        )
        button(ui, home, "Title screen", partial(confirm_leaving, app, app.go_home))
