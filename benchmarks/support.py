"""A long battle to measure with, and a stopwatch."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from unittest.mock import patch

import pygame

from mythfire.battle.model.orders import End, Move, Order
from mythfire.battle.model.position import Phase, Position
from mythfire.battle.record import Record
from mythfire.battle.rules.legal_orders import movement_orders, phase_orders
from mythfire.files.formats.battle import open_battle
from mythfire.files.storage.folders import Folder
from mythfire.geometry.hexes import distance
from mythfire.ui.app.frame_tasks import FrameTasks
from mythfire.ui.app.launch import start
from mythfire.ui.app.loop import keep_frames_short
from mythfire.ui.app.screen_stack import ScreenStack
from mythfire.ui.app.window import open_window

WINDOW = (1920, 1080)


def endless_battle() -> Record:
    """60 points a side on 19 tiles, with replacements and no clock."""
    setup = open_battle(Folder.SCENARIOS.shipped()["the-plain-of-troy"]).setup
    return Record(replace(setup, replacements=True, quiet_turns=10_000, last_turn=None, seed=1))


def some_order(position: Position, chance: random.Random) -> Order:
    """Units drift toward the enemy, and make every attack that they can."""
    if position.phase is not Phase.MOVEMENT:
        return chance.choice(list(phase_orders(position)) or [End()])
    units = position.forces.of(position.side)
    for unit in chance.sample(units, len(units)):
        if orders := movement_orders(position, unit):
            foe = position.forces.of(position.side.enemy)[0].hex
            few = chance.sample(orders, min(4, len(orders)))
            return min(few, key=lambda order: distance(order.to, foe) if isinstance(order, Move) else 0)
    return End()


def battle_of(orders: int) -> Record:
    record, chance = endless_battle(), random.Random(1)
    while len(record.steps) < orders:
        record.play(some_order(record.position, chance))
    return record


def opened_app() -> ScreenStack:
    keep_frames_short()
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
