"""Units as counters on the board: where each lies in its stack, and which one a click hits."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect, Surface

from mythfire.art import palette
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Unit
from mythfire.geometry.hexes import axial
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.counter_art import CounterDetail, counter, shadow
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.layout import Point, centered

_LIFT = 0.14
_SHARED_SIZE = 0.72
_SHARED_OFFSETS = {False: (-0.26, 0.3), True: (0.2, -0.2)}
_RIDER_SIZE = 0.55
_RIDER_OFFSET = (0.33, 0.3)


class PlacedCounter(NamedTuple):
    unit: Unit
    center: Point
    size: float
    height: float = 0
    """How far it has been raised off its shadow."""

    @property
    def rect(self) -> FRect:
        return centered(self.center, self.size, self.size)


@dataclass(frozen=True)
class CounterMarks:
    """Units by their ids."""

    ringed: Collection[str] = ()
    spent: Collection[str] = ()
    leaderless: Collection[str] = ()
    opacity: Mapping[str, float] = field(default_factory=dict)
    aimed_at: Collection[str] = ()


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
            across, down = _SHARED_OFFSETS[unit.flying]
            x, y, size = x + across * full, y + down * full, full * _SHARED_SIZE
        y -= size * (_LIFT if unit.flying else 0.03)
        if unit.mount:
            x, y, size = x + _RIDER_OFFSET[0] * size, y + _RIDER_OFFSET[1] * size, size * _RIDER_SIZE
        counters.append(PlacedCounter(unit, (x, y), size))
    return counters


def counter_at(counters: list[PlacedCounter], at: Point) -> PlacedCounter | None:
    return next((placed for placed in reversed(counters) if placed.rect.collidepoint(at)), None)


def draw_counters(ui: Canvas, counters: Iterable[PlacedCounter], marks: CounterMarks) -> None:
    counters = list(counters)
    reach = 2 * max((placed.size for placed in counters), default=0)
    is_in_view = ui.clip.inflate(reach, reach).collidepoint
    shown = [placed for placed in counters if is_in_view(placed.center)]
    for placed in shown:
        _draw_counter(ui, placed, marks)
    for unit, (x, y), size, _ in shown:
        badge = max(13, size * 0.32)
        if unit.id in marks.spent and not unit.mount:
            ui.icon("done", (x - size * 0.44, y + size * 0.44), badge)
        if unit.id in marks.leaderless:
            ui.icon("alert", (x + size * (-0.44 if unit.rider else 0.44), y + size * 0.42), badge * 1.35)


def draw_badge(ui: Canvas, unit: Unit, center: Point, size: float = 32, *, spent: bool = False) -> None:
    """A unit's small counter in a list."""
    aloft = unit.flying and not unit.mount
    ui.image(
        counter(unit.creature, unit.side, ui.px(size), CounterDetail.FIGURE_ONLY, flying=aloft, spent=spent), center
    )


def sprite_of(ui: Canvas, placed: PlacedCounter, marks: CounterMarks) -> Surface:
    unit, size = placed.unit, placed.size
    detail = CounterDetail.at(size)
    aloft, pixels = unit.flying and not unit.mount, max(4, ui.px(size))
    ring = palette.DANGER if unit.id in marks.aimed_at else palette.GOLD if unit.id in marks.ringed else ""
    ring = ring or (palette.IVORY if unit.mount else "")
    creature, spent = creature_as_shown(unit), unit.id in marks.spent
    draw = partial(counter, creature, unit.side, pixels, detail, flying=aloft, spent=spent, ring=ring)
    return ui.sprites.get((creature, unit.side, aloft, spent, ring, ui.scale), pixels, draw)


def creature_as_shown(unit: Unit) -> Creature:
    """The unit's numbers, less a flying speed that it can never use again."""
    return _wingless(unit.creature) if unit.creature.has_wax_wings and not unit.on_wax_wings else unit.creature


@lru_cache(maxsize=8)
def _wingless(creature: Creature) -> Creature:
    return replace(creature, fly=0)


def _draw_counter(ui: Canvas, placed: PlacedCounter, marks: CounterMarks) -> None:
    unit, (x, y), size, height = placed
    sprite = sprite_of(ui, placed, marks)
    if unit.id in marks.opacity:
        sprite = sprite.copy()
        sprite.set_alpha(round(255 * marks.opacity[unit.id]))
    elif unit.id not in marks.spent and not (unit.mount and height):
        aloft = unit.flying and not unit.mount
        across, down = (0.13, 0.32) if aloft else (0.02, 0.07)
        ui.image(shadow(unit.side, max(4, ui.px(size)), flying=aloft), (x + across * size, y + down * size + height))
    ui.image(sprite, (x, y))
