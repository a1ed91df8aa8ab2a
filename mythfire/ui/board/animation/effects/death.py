"""A counter that is destroyed cracks and breaks, like the pottery that its figure is painted on."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Surface, Vector2

from mythfire.art import props, svg
from mythfire.battle.model.units import Unit
from mythfire.ui.board.animation.effects import particles
from mythfire.ui.board.animation.effects.effect import (
    Brush,
    Pose,
    Sounds,
    VisualEffect,
    hump,
    scatter,
    share,
    shudder,
    slowing,
    up,
)
from mythfire.ui.board.counters import CounterMarks, sprite_of
from mythfire.ui.kit.raster import rasterize
from mythfire.ui.sound import Cue

_CRACKING, _FLYING, _FADING = 0.16, 0.36, 0.25
SECONDS = 0.9
_CRACKS = [
    [Vector2(0.02, -0.01), Vector2(0.15, 0).rotate(degrees + 16 * (-1) ** n), Vector2(0.8, 0).rotate(degrees)]
    for n, degrees in enumerate((8, 62, 108, 165, 212, 262, 316))
]
"""From near the middle of a counter's picture to beyond its edge, in widths of that picture."""


@dataclass(frozen=True)
class Shatter(VisualEffect):
    unit: Unit

    @property
    def sounds(self) -> Sounds:
        return ((_CRACKING, Cue.DEATH),)

    def poses(self, brush: Brush, now: float) -> Mapping[str, Pose]:
        return {self.unit.id: Pose(opacity=0)}

    def draw_under(self, brush: Brush, now: float) -> None:
        size = brush.placed(self.unit).size / brush.hex_height
        particles.dust(brush, brush.at(self.unit) + up(-0.2), 1.1 * size, share(now, _CRACKING, 0.6))

    def draw(self, brush: Brush, now: float) -> None:
        placed, center = brush.placed(self.unit), brush.at(self.unit)
        sprite = sprite_of(brush.ui, placed, CounterMarks())
        width = sprite.width / brush.ui.scale / brush.hex_height
        cracked, flown = share(now, 0, _CRACKING), share(now, _CRACKING, _FLYING)
        center.x += 0.035 * shudder(cracked, 2)
        opacity = 1 - share(now, SECONDS - _FADING - 0.05, _FADING)
        for n, (shard, offset) in enumerate(_shards(sprite)):
            spread = 1 + 0.14 * cracked + (0.7 + 0.8 * scatter(n)) * slowing(flown)
            fall = (0.2 - 0.55 * offset.y * width) * flown**2 - (0.14 + 0.16 * scatter(n + 9)) * hump(flown)
            turned = pygame.transform.rotozoom(shard, 150 * (scatter(n + 3) - 0.5) * flown, 1 - 0.2 * flown)
            brush.picture(turned, center + offset * width * spread + up(-fall), opacity)
        if 0 < (risen := share(now, _CRACKING, SECONDS - _CRACKING)) < 1:
            size = max(0.58, 24 / brush.hex_height) * min(1, 0.4 + 4 * risen)
            brush.stamp(props.SKULL, center + up(0.4 * slowing(risen)), size, opacity=min(8 * risen, 4 * (1 - risen)))


@lru_cache(maxsize=4)
def _shards(sprite: Surface) -> list[tuple[Surface, Vector2]]:
    """Each with its place in the picture."""
    width, shards = sprite.width, []
    for first, second in pairwise([*_CRACKS, _CRACKS[0]]):
        wedge = svg.fill(svg.outline((x, y) for x, y in (point * 100 for point in first + second[::-1])), "#ffffff")
        shard = rasterize(svg.placed(wedge, width / 2, width / 2, width / 100), sprite.size)
        shard.blit(sprite, special_flags=pygame.BLEND_RGBA_MULT)
        if drawn := shard.get_bounding_rect():
            shards.append((shard.subsurface(drawn).copy(), Vector2(drawn.center) / width - Vector2(0.5)))
    return shards
