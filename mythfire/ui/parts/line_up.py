"""An army at a glance: a small counter for each kind, with how many."""

from collections import Counter
from collections.abc import Iterable

from pygame import FRect

from mythfire.rules.setup import Setup
from mythfire.rules.sides import Side
from mythfire.rules.tables import Creature
from mythfire.ui.board.counters import Detail, counter
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.layout import Column, centered

_NARROWEST = 18


def draw_line_up(ui: Canvas, row: FRect, creatures: Iterable[Creature], side: Side) -> None:
    counts = Counter(creatures)
    room = max(2, int(row.width // _NARROWEST))
    shown = dict(list(counts.items())[: room if len(counts) <= room else room - 2])
    pitch = min(row.height + 8, row.width / max(1, min(room, len(counts))))
    size = min(row.height, pitch - 4)
    if len(shown) < len(counts):
        ui.text(f"+{len(counts) - len(shown)}", (row.left + len(shown) * pitch, row.centery), theme.SMALL)
    for at, (creature, count) in enumerate(shown.items()):
        x = row.left + at * pitch + size / 2
        ui.image(counter(creature, side, ui.px(size), Detail.FIGURE_ONLY), (x, row.centery))
        if count > 1:
            tag = centered((x + size / 2 - 3, row.centery + size / 2 - 4), 15 if count < 10 else 19, 15)
            ui.box(tag, theme.TABLE, radius=7)
            ui.text(str(count), tag.center, theme.LABEL.sized(12), CENTER)


def draw_line_ups(ui: Canvas, area: FRect, setup: Setup) -> None:
    """Both sides of a scenario, each under its name."""
    column = Column(area)
    for side, player in setup.players.items():
        creatures = [unit.creature for unit in setup.units if unit.side is side]
        name = player.name, theme.LABEL.sized(14).colored(theme.LIVERY[side].text)
        ui.spans([name, (f" · {player.points} points", theme.SMALL)], column.take(20, 0).midleft, area.width)
        row = column.take(area.height / 2 - 26, 6)
        draw_line_up(ui, row, creatures, side)
        if not creatures:
            ui.text("Buys and deploys an army first.", row.midleft, theme.NOTE)
