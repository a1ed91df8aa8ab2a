"""A long battle to measure with, and a stopwatch."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from unittest.mock import patch

import pygame

from mythfire.battle.record import Record
from mythfire.ui.app.frame_tasks import FrameTasks
from mythfire.ui.app.launch import start
from mythfire.ui.app.screen_stack import ScreenStack
from mythfire.ui.app.window import open_window
from tests.trials.random_battles import endless_battle, some_order

WINDOW = (1920, 1080)


def battle_of(orders: int) -> Record:
    record, chance = endless_battle(), random.Random(1)
    while len(record.steps) < orders:
        record.play(some_order(record.position, chance))
    return record


def opened_app() -> ScreenStack:
    app = start(open_window(WINDOW))
    settle(app)
    return app


def settle(app: ScreenStack) -> None:
    while app.frame([], 0.05):
        pass


def milliseconds(action: Callable[[], object]) -> float:
    started = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - started)


def spread(times: Sequence[float]) -> str:
    nearly_all = f", 99% within {statistics.quantiles(times, n=100)[-1]:.1f} ms" if len(times) >= 300 else ""
    return f"median {statistics.median(times):.1f} ms{nearly_all}, worst {max(times):.1f} ms of {len(times)}"


def timeline_jumps(app: ScreenStack, count: int) -> list[float]:
    """From a click at a random point of the viewer's timeline to its frame."""
    chance = random.Random(1)
    return [_jump(app, chance.random()) for _ in range(count)]


def _jump(app: ScreenStack, share: float) -> float:
    timeline = app.router.find("Timeline")
    if timeline is None:
        raise LookupError("the viewer is not open")
    spot = (timeline.rect.left + share * timeline.rect.width) * app.scale, timeline.rect.centery * app.scale
    click = [pygame.Event(kind, pos=spot, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    # Chores come after the frame is on screen.
    with patch.object(FrameTasks, "work"):
        taken = milliseconds(partial(app.frame, click, 1))
    settle(app)
    return taken
