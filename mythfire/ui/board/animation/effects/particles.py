"""Small flourishes that several effects use. Each plays as `part` goes from 0 to 1, and draws nothing at either end."""

from pygame import Vector2

from mythfire.art import props
from mythfire.ui.board.animation.effects.effect import Brush, hump, scatter, slowing, up


def spark(brush: Brush, at: Vector2, size: float, part: float) -> None:
    if 0 < part < 1:
        brush.stamp(props.SPARK, at, size * (0.45 + 0.55 * slowing(min(1, 2 * part))), opacity=2.5 * (1 - part))


def dust(brush: Brush, at: Vector2, reach: float, part: float) -> None:
    """Puffs that roll outward along the ground."""
    if 0 < part < 1:
        for n, degrees in enumerate((200, 340, 165, 15, 125, 55, 90)):
            way = Vector2(reach * (0.45 + 0.55 * slowing(part)), 0).rotate(degrees).elementwise() * Vector2(1, 0.55)
            size = reach * (0.5 + 0.25 * scatter(n)) * min(1, 0.4 + 4 * part, 2.2 - 1.8 * part)
            brush.stamp(props.DUST, at + way + up(0.1 * part), size, opacity=3 * (1 - part))


def chips(brush: Brush, at: Vector2, reach: float, part: float) -> None:
    """Bits of stone, thrown up and out."""
    if 0 < part < 1:
        for n in range(6):
            way = Vector2(reach * (0.6 + 0.4 * scatter(n)) * part, 0).rotate(60 * n + 20).elementwise() * Vector2(
                1, 0.6
            )
            height = hump(part) * (0.2 + 0.3 * scatter(n + 7))
            brush.stamp(props.BOULDER, at + way + up(height), 0.13 + 0.04 * (n % 3), 60 * n, 4 * (1 - part))
