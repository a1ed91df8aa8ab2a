"""Small pictures of wars, for a list."""

from concurrent.futures import Future
from functools import partial

from pygame import FRect, Surface

from mythfire.campaign.model.position import WarPosition
from mythfire.common.background_task import run_in_background
from mythfire.ui.chart.plan.charting import chart_of
from mythfire.ui.chart.still import chart_picture
from mythfire.ui.kit.canvas import Canvas

_PICTURES_KEPT = 60

_Size = tuple[int, int]


class WarThumbnails:
    """One is painted at a time. Its chart is laid out on a thread first, since a large theatre's takes seconds."""

    def __init__(self) -> None:
        self._painted: dict[tuple[int, _Size], tuple[WarPosition, Surface]] = {}
        """By each position's id, which is its own for as long as it is held here."""
        self._begun: tuple[WarPosition, _Size, Future[object]] | None = None

    def draw(self, ui: Canvas, area: FRect, position: WarPosition) -> None:
        """Nothing, until `work` has painted it."""
        size = ui.px(area.width), ui.px(area.height)
        if painted := self._painted.get((id(position), size)):
            ui.image(painted[1], area.center)
        elif not self._begun:
            self._begun = position, size, run_in_background(partial(chart_of, position.theatre))

    def work(self) -> bool:
        """True while one is on its way."""
        if not self._begun:
            return False
        position, size, charting = self._begun
        if charting.done():
            latest = dict(list(self._painted.items())[-_PICTURES_KEPT:])
            self._painted = latest | {(id(position), size): (position, chart_picture(position, size))}
            self._begun = None
        return True
