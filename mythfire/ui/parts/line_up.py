"""An army at a glance: a small counter for each kind, with how many."""

from collections import Counter
from collections.abc import Iterable
from math import ceil

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.rules.armies import cost_of
from mythfire.common.words import counted, plural
from mythfire.ui.board.counter_art import CounterDetail, counter
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.labels import pill
from mythfire.ui.kit.layout import Column, centered

_LARGEST, _SMALLEST = 40, 18
_GAP = 6


def draw_line_up(ui: Canvas, area: FRect, creatures: Iterable[Creature], side: Side) -> None:
    """In as many rows as make the counters largest. The one under the pointer is named."""
    counts = Counter(creatures)
    size, rows = max((_size(area, len(counts), rows), -rows) for rows in (1, 2, 3))
    size = max(size, _SMALLEST)
    across = max(2, int((area.width + _GAP + 0.01) // (size + _GAP)))
    room = across * -rows
    cells = [
        FRect(area.left + at % across * (size + _GAP), area.top + at // across * (size + _GAP), size, size)
        for at in range(min(room, len(counts)))
    ]
    if len(counts) > room:
        ui.text(f"+{len(counts) - room + 1}", cells.pop().center, theme.SMALL, CENTER)
    for cell, (creature, count) in zip(cells, counts.items(), strict=False):
        _draw_kind(ui, cell, creature, count, side)
    for cell, (creature, count) in zip(cells, counts.items(), strict=False):
        if ui.pointer and cell.clip(ui.clip).collidepoint(ui.pointer):
            name = f"{count} {plural(creature.name)}" if count > 1 else creature.name
            pill(ui, name, (cell.centerx, cell.top - 13), edge=palette.LINE_LIT)


def draw_line_ups(ui: Canvas, area: FRect, setup: Setup) -> None:
    """Both sides of a scenario, each under its name."""
    column = Column(area)
    for side, player in setup.players.items():
        is_bought = side in setup.sides_without_units
        creatures = [] if is_bought else [unit.creature for unit in setup.units_by_id.values() if unit.side is side]
        name = player.name, theme.LABEL.sized(14).colored(palette.LIVERY[side].text)
        points = counted(points_of(setup, side), "point")
        ui.spans([name, (f" · {points}", theme.SMALL)], column.take(20, 0).midleft, area.width)
        row = column.take(area.height / 2 - 26, 6)
        draw_line_up(ui, row, creatures, side)
        if not creatures:
            ui.text("Buys and deploys an army first.", (row.left, row.top + 12), theme.NOTE)


def points_of(setup: Setup, side: Side) -> float:
    """What a listed army costs, which need not be what its side may spend, and its arrivals."""
    listed = cost_of(unit.creature for unit in setup.units if unit.side is side) or setup.players[side].points
    return listed + cost_of(unit.creature for each in setup.arrivals if each.side is side for unit in each.units)


def _size(area: FRect, kinds: int, rows: int) -> float:
    across = max(1, ceil(kinds / rows))
    return min(_LARGEST, (area.width + _GAP) / across - _GAP, (area.height + _GAP) / rows - _GAP)


def _draw_kind(ui: Canvas, cell: FRect, creature: Creature, count: int, side: Side) -> None:
    ui.image(counter(creature, side, ui.px(cell.width), CounterDetail.FIGURE_ONLY), cell.center)
    if count > 1:
        tag = centered((cell.right - 3, cell.bottom - 4), 15 if count < 10 else 19, 15)
        ui.box(tag, palette.TABLE, radius=7)
        ui.text(str(count), tag.center, theme.LABEL.sized(12), CENTER)
