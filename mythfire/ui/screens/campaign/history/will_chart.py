"""Both sides' will over the whole war. It is also the timeline."""

from collections.abc import Callable
from functools import lru_cache

from pygame import FRect, Surface

from mythfire.art import palette, svg
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import BattleDecided
from mythfire.campaign.record import WarRecord
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import RIGHT, Canvas
from mythfire.ui.kit.controls import Control, Drag, Press
from mythfire.ui.kit.layout import Point
from mythfire.ui.kit.raster import rasterize
from mythfire.ui.screens.campaign.figures import side_color

_Lines = tuple[tuple[Point, ...], ...]
"""One for each side, from 0 to 1 across and up."""


class WillChart:
    def __init__(self, record: WarRecord, stops: list[int], go_to: Callable[[int], object]) -> None:
        """`stops` are the numbers of the orders that the timeline steps through, evenly."""
        self._record, self._stops, self._go_to, self._plot = record, stops, go_to, FRect()
        self._most = record.setup.theatre.numbers.most_will
        positions = [record.position_after(at) for at in stops]
        self._across = [place / max(1, len(stops) - 1) for place in range(len(stops))]
        self._lines: _Lines = tuple(
            tuple((x, position.will(side) / self._most) for x, position in zip(self._across, positions, strict=True))
            for side in Side
        )
        self._years = {position.year: x for x, position in reversed(list(zip(self._across, positions, strict=True)))}
        self._battles = [
            (x, event.winner)
            for x, at in zip(self._across[1:], stops[1:], strict=True)
            for event in record.steps[at - 1].events
            if isinstance(event, BattleDecided)
        ]

    def draw(self, ui: Canvas, area: FRect, place: int) -> None:
        self._plot = plot = FRect(area.left + 34, area.top + 4, area.width - 40, area.height - 26)
        ui.add(Control("Timeline", area, on_click=self._seek, on_drag=self._seek))
        ui.fill(plot, palette.CARD)
        for will, y in ((self._most, plot.top + 5), (0, plot.bottom - 5)):
            ui.text(str(will), (plot.left - 8, y), theme.SMALL, RIGHT)
        ui.text("will", (plot.left - 8, plot.centery), theme.SMALL, RIGHT)
        free_from = 0.0
        for year, across in sorted(self._years.items()):
            x = plot.left + plot.width * across
            ui.rule((x, plot.top), (x, plot.bottom + 18))
            if free_from <= x < plot.right - 30:
                label = f"Year {year}" if x < plot.right - 50 and len(self._years) < 8 else str(year)
                free_from = x + 12 + ui.text(label, (x + 5, plot.bottom + 12), theme.SMALL)
        ui.surface.blit(_picture(self._lines, ui.px_rect(plot).size, ui.scale), ui.px_rect(plot))
        for across, winner in self._battles:
            ui.icon("bolt", (plot.left + plot.width * across, plot.bottom - 10), 15, side_color(winner))
        ui.fill(FRect(plot.left + plot.width * self._across[place] - 1, plot.top - 4, 2, plot.height + 8), palette.GOLD)

    def _seek(self, pointer: Press | Drag) -> None:
        self._go_to(round((pointer.at[0] - self._plot.left) / self._plot.width * (len(self._stops) - 1)))


@lru_cache(maxsize=1)
def _picture(lines: _Lines, size: tuple[int, int], scale: float) -> Surface:
    margin, body = 5 * scale, ""
    for side, line, nudge in zip(Side, lines, (-1.3 * scale, 1.3 * scale), strict=True):
        # Apart by a hair, so that equal wills both show.
        points = [(size[0] * x, margin + (size[1] - 2 * margin) * (1 - y) + nudge) for x, y in line]
        body += svg.stroke(svg.outline(points, closed=False), side_color(side), 2.4 * scale)
    return rasterize(body, size)
