"""Figures in procession between two meanders, as round a vase."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Likeness
from mythfire.battle.model.units import Unit
from mythfire.ui.board.counter_art import figure
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.parts.chrome import meander


def draw_frieze(ui: Canvas, area: FRect, side: Side, figures: Sequence[Likeness]) -> None:
    """The first leads. As many follow as there is room for."""
    livery, band = palette.LIVERY[side], min(20, area.height / 11)
    ui.fill(area, livery.ground)
    for top in (area.top + 4, area.bottom - 4 - band):
        meander(ui, FRect(area.left, top, area.width, band), livery.figure)
    size = area.height - 2 * band - 16
    shown = figures[: max(1, int(area.width / size / 1.04))]
    pitch, backward = min(size * 1.3, area.width / max(1, len(shown))), -1 if side is Side.WEST else 1
    for at, likeness in enumerate(shown):
        x = area.centerx + backward * (at - (len(shown) - 1) / 2) * pitch
        ui.image(figure(likeness, side, ui.px(size)), (x, area.bottom - 4 - band - size * 0.47))


def draw_army_frieze(ui: Canvas, area: FRect, side: Side, units: Iterable[Unit]) -> None:
    """The dearest kinds of these units."""
    dearest_first = sorted(units, key=lambda unit: -unit.creature.cost)
    draw_frieze(ui, area, side, list(dict.fromkeys(unit.creature.likeness for unit in dearest_first)))
