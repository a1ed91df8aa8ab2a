"""Puts sprites, names and rings on a view of the chart."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Surface

from mythfire.art import svg
from mythfire.art.chart.ornaments import ring
from mythfire.art.palette import INK, IVORY
from mythfire.campaign.model.theatre import Space
from mythfire.ui.chart.layout import ChartLayout
from mythfire.ui.chart.marks import ChartTarget, Feature
from mythfire.ui.chart.pieces import name_sprite, sprite_of
from mythfire.ui.chart.plan.boxes import label_of
from mythfire.ui.kit.layout import Point
from mythfire.ui.kit.sprite_cache import SpriteCache

_DIMMED = 165
_OUT_OF_SIGHT = 100
"""In chart units past the view's edge."""


class RingStyle(NamedTuple):
    color: str
    width: float = 2.2
    casing: str = INK
    dashes: tuple[float, ...] = ()
    glow: float = 0
    """The opacity of its color inside it and round it."""
    wider: float = 0


class ChartBrush:
    def __init__(self, surface: Surface, layout: ChartLayout, sprites: SpriteCache, corner: Point = (0, 0)) -> None:
        """`corner` is where the view begins on the surface."""
        self.surface, self.layout, self.unit = surface, layout, layout.view.piece
        self._sprites, self._corner = sprites, corner

    def stamp(
        self, at: Point, draw: Callable[..., Surface], *what: Hashable, size: float = 0, dim: bool = False
    ) -> None:
        """Centers the picture `draw(*what, size)` there. The size is the unit of pieces, unless one is given."""
        (width, height), margin = self.layout.view.size, _OUT_OF_SIGHT * self.unit
        if not (-margin < at[0] < width + margin and -margin < at[1] < height + margin):
            return
        size = size or self.unit
        sprite = self._sprites.get((draw, what), size, lambda: draw(*what, size))
        sprite.set_alpha(_DIMMED if dim else 255)
        x, y = self._corner[0] + at[0] - sprite.width / 2, self._corner[1] + at[1] - sprite.height / 2
        self.surface.blit(sprite, (round(x), round(y)))

    def name(self, space: Space) -> None:
        if self.layout.has_names:
            self.stamp(
                self.layout.name_box(space.name).center, name_sprite, label_of(space), size=self.layout.name_size
            )

    def ring(self, target: ChartTarget, style: RingStyle) -> None:
        box = self.layout.box(target)
        self.stamp(box.center, _ring_sprite, target.feature, round(box.width / self.unit), style)


def _ring_sprite(feature: Feature, width: float, style: RingStyle, unit: float) -> Surface:
    reach = width / 2 + style.wider + (4 if feature is Feature.PLACE else 2)
    if feature is Feature.PLACE:
        path = ring(reach)
    else:
        across, down, corner = reach, reach if feature is Feature.HOST else reach - 5, 6
        turns = f"Q{across} {-down} {across} {corner - down}V{down - corner}Q{across} {down} {across - corner} {down}"
        back = (
            f"Q{-across} {down} {-across} {down - corner}V{corner - down}Q{-across} {-down} {corner - across} {-down}"
        )
        path = f"M{across - corner} {-down}{turns}H{corner - across}{back}Z"
    body = ""
    if style.glow:
        body += svg.fill(path, IVORY, style.glow)
        body += "".join(svg.stroke(path, style.color, wide, style.glow / 2.5) for wide in (6, 9, 12))
    body += svg.stroke(path, style.casing, style.width + 1.7, 1, style.dashes)
    return sprite_of(body + svg.stroke(path, style.color, style.width, 1, style.dashes), reach + 7, unit)
