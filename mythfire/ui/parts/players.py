"""The players, named over the board."""

from pygame import FRect

from mythfire.rules.position import Ending, Position
from mythfire.rules.setup import Setup
from mythfire.rules.sides import Side
from mythfire.rules.victory import losses, turns_left
from mythfire.rules.words import counted
from mythfire.ui.board.counters import token
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.labels import pill
from mythfire.ui.kit.layout import centered

_CLOCK_SHOWN_FROM = 5
_NAME = theme.NAME.sized(21)


def draw_players(ui: Canvas, area: FRect, position: Position, setup: Setup) -> None:
    """`setup` is the record's, which knows who has each seat now."""
    for side, player in setup.players.items():
        name, who = player.name, f"Computer, {player.seat}" if player.is_computer else side.label
        lost = losses(position, side)
        about = f"{who} · {counted(len(position.forces.of(side)), 'unit')}" + f" · {counted(lost, 'point')} lost" * (
            lost > 0
        )
        width = min(area.width * 0.34, max(ui.width_of(name, _NAME) + 50, ui.width_of(about, theme.SMALL) + 24))
        plate = FRect(area.left + 12 if side is Side.WEST else area.right - 12 - width, area.top + 12, width, 56)
        is_acting = side is position.chooser and not position.outcome
        ui.box(plate, theme.PANEL, theme.GOLD if is_acting else theme.LINE, radius=8, width=2 if is_acting else 1)
        ui.image(token(side, ui.px(20)), (plate.left + 22, plate.top + 20))
        ui.fitted_text(name, (plate.left + 38, plate.top + 20), _NAME, width - 48)
        ui.fitted_text(
            about, (plate.left + 12, plate.top + 42), theme.SMALL.colored(theme.LIVERY[side].text), width - 22
        )


def draw_clock(ui: Canvas, area: FRect, position: Position) -> None:
    left, clock = turns_left(position)
    if left > _CLOCK_SHOWN_FROM or position.outcome:
        return
    words = ("Last turn" if left == 1 else f"{left} turns left") + " unless a unit falls" * (clock is Ending.QUIET)
    center = area.centerx, area.top + 26
    tip = "When time runs out, the side that has lost fewer points wins (rule V3)."
    ui.add(Control("Clock", centered(center, 200, 24), tip=tip))
    pill(ui, words, center, theme.DANGER, edge=theme.IVORY)


def draw_banner(ui: Canvas, area: FRect, side: Side, name: str, words: str) -> None:
    """In the side's own colors, so that it is plain who is meant."""
    livery = theme.LIVERY[side]
    style = theme.ROW.sized(19).colored(livery.figure)
    name_width = min(ui.width_of(name, style), area.width - 70 - ui.width_of(words, style))
    plate = centered((area.centerx, area.top + 100), name_width + ui.width_of(words, style) + 44, 44)
    ui.box(plate, livery.ground, livery.figure, radius=8, width=2)
    x = plate.left + 22 + ui.text(name, (plate.left + 22, plate.centery), style, most=name_width)
    ui.text(words, (x, plate.centery), style)
