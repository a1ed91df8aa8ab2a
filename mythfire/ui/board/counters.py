"""Units as counters on the board: where each lies in its stack, and which one a click hits."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from pygame import BLEND_RGBA_MULT, FRect, Surface

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import axial
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.counter_art import CounterDetail, counter, cut_off_wing_tips, shadow
from mythfire.ui.board.emblem_art import draw_emblem
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Point, centered

_LIFT = 0.12
_SHARED_SIZE = 0.68
_SHARED_OFFSETS = {False: (0.18, 0.36), True: (-0.16, -0.26)}
"""Forward and down, for the unit on the ground and the one in the air. Neither covers the other."""
_RIDER_SIZE = 0.52
_RIDER_OFFSET = (-0.25, 0.37)
"""Behind the mount's head, and short of the neighbors' numbers."""
_FORWARD = {Side.WEST: 1, Side.EAST: -1}
_MARK_SIZE, _SMALLEST_MARK = 0.32, 9
_EMBLEM_SIZE, _SMALLEST_EMBLEM = 0.4, 13
_OPACITY_STEPS = 32


class PlacedCounter(NamedTuple):
    unit: Unit
    center: Point
    size: float
    height: float = 0
    """How far it has been raised off its shadow."""

    @property
    def rect(self) -> FRect:
        return centered(self.center, self.size, self.size)

    @property
    def detail(self) -> CounterDetail:
        return CounterDetail.at(self.size, is_rider=self.unit.mount is not None)

    @property
    def forward(self) -> int:
        """1 if its figure faces right, and -1 if left."""
        return _FORWARD[self.unit.side]


@dataclass(frozen=True)
class CounterMarks:
    """Units by their ids."""

    ringed: Collection[str] = ()
    spent: Collection[str] = ()
    leaderless: Collection[str] = ()
    opacity: Mapping[str, float] = field(default_factory=dict)
    aimed_at: Collection[str] = ()
    emblems: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Of the goals that name them."""


def counter_size(camera: Camera) -> float:
    """Far away, a counter fills more of its hex."""
    height = camera.hex_height
    return height * max(0.7, min(0.84, 0.84 - (height - 40) * 0.003))


def lay_out_counters(
    units: Iterable[Unit], camera: Camera, selection: Mapping[str, Point] | None = None
) -> list[PlacedCounter]:
    """In drawing order. `selection` gives a place for each unit that is between hexes."""
    selection = selection or {}
    ordered = sorted(
        units, key=lambda unit: (unit.id in selection, unit.flying, unit.mount is not None, unit.hex % 100)
    )
    layers = {(unit.hex, unit.flying) for unit in ordered if unit.id not in selection}
    full, spot = counter_size(camera), camera.projection()
    counters = []
    for unit in ordered:
        (x, y), size = selection.get(unit.id) or spot(axial(unit.hex)), full
        if unit.id not in selection and (unit.hex, not unit.flying) in layers:
            ahead, down = _SHARED_OFFSETS[unit.flying]
            x, y, size = x + _FORWARD[unit.side] * ahead * full, y + down * full, full * _SHARED_SIZE
        y -= size * (_LIFT if unit.flying else 0.03)
        if unit.mount:
            ahead, down = _RIDER_OFFSET
            x, y, size = x + _FORWARD[unit.side] * ahead * size, y + down * size, size * _RIDER_SIZE
        counters.append(PlacedCounter(unit, (x, y), size))
    return counters


def counter_at(counters: list[PlacedCounter], at: Point) -> PlacedCounter | None:
    return next((placed for placed in reversed(counters) if placed.rect.collidepoint(at)), None)


def draw_counters(ui: Canvas, counters: Iterable[PlacedCounter], marks: CounterMarks) -> None:
    counters = list(counters)
    reach = 2 * max((placed.size for placed in counters), default=0)
    is_in_view = ui.clip.inflate(reach, reach).collidepoint
    shown = [placed for placed in counters if is_in_view(placed.center)]
    # Shadows and wing tips reach into the next hexes, so they go under all other counters.
    ui.surface.fblits([_draw_underside(ui, placed, marks) for placed in shown])
    for placed in shown if marks.spent or marks.leaderless else ():
        if placed.unit.id in marks.spent or placed.unit.id in marks.leaderless:
            _draw_marks(ui, placed, marks)
    for placed in shown if marks.emblems else ():
        if placed.unit.id in marks.emblems and marks.opacity.get(placed.unit.id, 1) > 0.3:
            draw_emblems_above(ui, marks.emblems[placed.unit.id], *_perch(placed, shown))


def emblem_rects(counters: Sequence[PlacedCounter], emblems: Mapping[str, Sequence[str]]) -> list[FRect]:
    """Where `draw_counters` puts those emblems."""
    bearers = (placed for placed in counters if placed.unit.id in emblems)
    return [rect for each in bearers for rect in _emblem_row(len(emblems[each.unit.id]), *_perch(each, counters))]


def _perch(placed: PlacedCounter, counters: Sequence[PlacedCounter]) -> tuple[Point, float]:
    """Above a rider's own counter are its mount's numbers, so its emblems stand on the mount."""
    bearer = next((each for each in counters if each.unit.id == placed.unit.mount), placed)
    return (placed.center[0], bearer.rect.top), bearer.size


def _emblem_row(count: int, top: Point, counter_width: float) -> list[FRect]:
    size = max(_SMALLEST_EMBLEM, counter_width * _EMBLEM_SIZE)
    return [centered((top[0] + (at - (count - 1) / 2) * size, top[1] - size / 2), size, size) for at in range(count)]


def draw_emblems_above(ui: Canvas, emblems: Sequence[str], top: Point, counter_width: float) -> None:
    """On a counter's upper edge, clear of its numbers."""
    for emblem, rect in zip(emblems, _emblem_row(len(emblems), top, counter_width), strict=True):
        draw_emblem(ui, emblem, rect.center, rect.width)


def draw_badge(ui: Canvas, unit: Unit, center: Point, size: float = 32, *, spent: bool = False) -> None:
    """A unit's small counter in a list."""
    picture = counter(
        unit.creature, unit.side, ui.px(size), CounterDetail.BUST_ONLY, flying=_is_aloft(unit), spent=spent
    )
    ui.image(picture, center)


def sprite_of(ui: Canvas, placed: PlacedCounter, marks: CounterMarks) -> Surface:
    unit, pixels = placed.unit, max(4, ui.px(placed.size))
    ring = palette.DANGER if unit.id in marks.aimed_at else palette.GOLD if unit.id in marks.ringed else ""
    ring = ring or (palette.IVORY if unit.mount else "")
    creature, aloft, spent = creature_as_shown(unit), _is_aloft(unit), unit.id in marks.spent

    def draw() -> Surface:
        return counter(creature, unit.side, pixels, placed.detail, flying=aloft, spent=spent, ring=ring)

    return ui.sprites.get((creature, unit.side, aloft, spent, ring, not unit.mount, ui.scale), pixels, draw)


def creature_as_shown(unit: Unit) -> Creature:
    """The unit's numbers, less a flying speed that it can never use again."""
    return _wingless(unit.creature) if unit.creature.has_wax_wings and not unit.on_wax_wings else unit.creature


@lru_cache(maxsize=8)
def _wingless(creature: Creature) -> Creature:
    return replace(creature, fly=0)


def _is_aloft(unit: Unit) -> bool:
    return unit.flying and not unit.mount


@lru_cache(maxsize=120)
def _translucent(sprite: Surface, steps: int) -> Surface:
    """The opacity goes into each pixel, since a surface's own alpha makes every blit of it slower."""
    picture = sprite.copy()
    picture.fill((255, 255, 255, 255 * steps // _OPACITY_STEPS), special_flags=BLEND_RGBA_MULT)
    return picture


def _draw_underside(ui: Canvas, placed: PlacedCounter, marks: CounterMarks) -> tuple[Surface, tuple[int, int]]:
    """Draws the shadow and the wing tips, and gives what is left to draw, with the pixel at its corner."""
    unit, (x, y), size, height = placed
    sprite, aloft = sprite_of(ui, placed, marks), _is_aloft(unit)
    width, tall = sprite.size
    left, top = round(x * ui.scale - width / 2), round(y * ui.scale - tall / 2)
    if unit.id in marks.opacity:
        return _translucent(sprite, round(marks.opacity[unit.id] * _OPACITY_STEPS)), (left, top)
    if unit.id not in marks.spent and not unit.mount:
        across, down = (0.13, 0.32) if aloft else (0.02, 0.07)
        ui.image(shadow(unit.side, max(4, ui.px(size)), flying=aloft), (x + across * size, y + down * size + height))
    if not aloft or height:
        return sprite, (left, top)
    left_tip, middle, right_tip = cut_off_wing_tips(sprite)
    ui.surface.fblits(((left_tip, (left, top)), (right_tip, (left + width - right_tip.width, top))))
    return middle, (left + left_tip.width, top)


def _draw_marks(ui: Canvas, placed: PlacedCounter, marks: CounterMarks) -> None:
    """At the foot, where a figure tells least: from the rear corner, or the front one if a rider sits there."""
    unit, (x, y), size, _ = placed
    mark = max(_SMALLEST_MARK, size * _MARK_SIZE)
    way = placed.forward * (1 if unit.rider else -1)
    x, y = x + way * (size * 0.54 - mark / 2), y + size * 0.64 - mark / 2
    if unit.mount:
        # A rider's counter is too small to bear a mark, which stands in front of it.
        x, y = placed.center[0] + placed.forward * (size + mark * 0.4) / 2, placed.center[1] + (size - mark) / 2
    if unit.id in marks.leaderless:
        ui.icon("alert", (x, y), mark * 1.25)
        x -= way * mark * 0.9
    if unit.id in marks.spent and not unit.mount:
        ui.icon("done", (x, y), mark)
