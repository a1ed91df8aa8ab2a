"""The left panel of a war: the lens, how the sides stand, what is pointed at, and the chronicle."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.setup import WarSetup
from mythfire.play.campaign.history import Happening
from mythfire.ui.chart.marks import Lens
from mythfire.ui.kit.buttons import choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.panel_cache import draw_cached
from mythfire.ui.kit.scrolling import scroll_to_end, scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.campaign.event_rows import CHRONICLE, draw_events, events_height
from mythfire.ui.screens.campaign.figures import Figures
from mythfire.ui.screens.campaign.space_card import draw_space_card
from mythfire.ui.screens.campaign.standings import StandingsDialog, draw_standings

_LENSES = {
    Lens.PEOPLE: "A city's ring shows the stakes in its people, and beside it is what it breeds.",
    Lens.WAR: "A counter is a host, with its points, and a trireme a fleet. The washes are the spaces that they watch.",
    Lens.TRADE: "The routes that bring talents, and the ships that cut them.",
}
_CARD_HEIGHT = 372


class WarLeftPanel:
    def __init__(self, app: App, figures: Figures) -> None:
        self._app, self._figures = app, figures
        self.chosen_lens: Lens | None = None
        """In place of the phase's own."""
        self.space: str | None = None
        """The last one pointed at."""
        self._scrolled_for: tuple[Happening, FRect] | None = None

    def draw(
        self,
        ui: Canvas,
        area: FRect,
        position: WarPosition,
        setup: WarSetup,
        lens: Lens,
        told: Sequence[Happening] | None,
    ) -> None:
        """With nothing `told`, it has no chronicle."""
        given = id(position), setup.players, lens, self.space, told and told[-1]
        draw_cached(ui, "Left", area, given, partial(self._draw, ui, area, position, setup, lens, told))

    def show_standings(self, position: WarPosition, setup: WarSetup) -> None:
        self._app.push(StandingsDialog(self._app, position, setup))

    def _draw(
        self,
        ui: Canvas,
        area: FRect,
        position: WarPosition,
        setup: WarSetup,
        lens: Lens,
        told: Sequence[Happening] | None,
    ) -> None:
        column, _ = chrome.left_panel(ui, area)
        column.skip(-6)
        labels, keys = {each: each.title() for each in Lens}, {each: str(key) for key, each in enumerate(Lens, start=1)}
        tips = {each: f"{words} ({keys[each]})" for each, words in _LENSES.items()}
        choices(ui, column.take(30, 12), "Lens", labels, lens, self._look_through, tip=tips.__getitem__)
        for each, key in keys.items():
            ui.shortcut(key, f"The {each} lens", partial(self._look_through, each))
        show_all = partial(self.show_standings, position, setup)
        ui.shortcut("S", "The two sides", show_all)
        draw_standings(ui, column, position, show_all)
        with scrolled(ui, "Space", column.rest if told is None else column.take(_CARD_HEIGHT)) as card:
            if self.space:
                draw_space_card(ui, card, position, setup, self.space, self._figures)
            else:
                heading(ui, card, "The map")
                prose(ui, card, "Point at any place to read about it. The wheel zooms, and a drag moves the map.")
                prose(ui, card, "A walled town is a fortress, and a dot is open country. Smoke marks ravage.")
                prose(ui, card, _LENSES[lens])
        if told:
            self._draw_chronicle(ui, column, setup, told)

    def _draw_chronicle(self, ui: Canvas, column: Column, setup: WarSetup, told: Sequence[Happening]) -> None:
        heading(ui, column, "Chronicle")
        if (told[-1], column.rest) != self._scrolled_for:
            self._scrolled_for = told[-1], column.rest
            scroll_to_end(ui, "Chronicle", events_height(ui, told, setup, column.width, CHRONICLE))
        with scrolled(ui, "Chronicle", column.rest) as rows:
            draw_events(ui, rows, told, setup, self._figures, CHRONICLE)

    def _look_through(self, lens: Lens) -> None:
        self.chosen_lens = lens
