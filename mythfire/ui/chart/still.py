"""A whole war at one moment, as a picture."""

import math

from pygame import Surface

from mythfire.campaign.model.position import WarPosition
from mythfire.ui.chart.border import draw_border
from mythfire.ui.chart.brush import ChartBrush
from mythfire.ui.chart.camera import Projection
from mythfire.ui.chart.ground.picture import GroundPicture
from mythfire.ui.chart.layout import ChartLayout
from mythfire.ui.chart.lenses import washes_of
from mythfire.ui.chart.marks import ChartMarks, Lens
from mythfire.ui.chart.plan.charting import chart_of
from mythfire.ui.chart.scene import draw_scene
from mythfire.ui.kit.sprite_cache import SpriteCache


def chart_picture(position: WarPosition, size: tuple[int, int], lens: Lens = Lens.WAR) -> Surface:
    """One too small for names has none, and no border."""
    theatre, marks = position.theatre, ChartMarks(lens)
    view = Projection.fitting(chart_of(theatre).size, size)
    view = view._replace(scale=max(1, view.zoom))
    layout, ground, washes = ChartLayout(theatre, view), GroundPicture(theatre), washes_of(position, marks)
    ground.picture(view, washes)
    ground.work(math.inf)
    picture = ground.picture(view, washes)
    draw_scene(ChartBrush(picture, layout, SpriteCache()), position, marks)
    if layout.has_names:
        draw_border(picture, view.scale)
    return picture
