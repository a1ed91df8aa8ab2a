"""The buy points that the window offers. A file may give more."""

from collections.abc import Callable

from pygame import FRect

from mythfire.battle.rules.armies import POINTS_STEP
from mythfire.ui.kit.buttons import stepper
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.parts.bounds import bounds

USUAL_POINTS = (10, 20, 40, 60, 100, 200)


def points_stepper(ui: Canvas, rect: FRect, name: str, points: int, change: Callable[[int], object]) -> None:
    why_not = bounds(points, min(USUAL_POINTS), max(USUAL_POINTS))
    stepper(ui, rect, name, str(points), lambda by: change(points + by * POINTS_STEP), why_not)
