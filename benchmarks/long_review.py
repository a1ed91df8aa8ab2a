"""Reviewing a battle of 3,000 orders in the window."""

import time
from collections.abc import Iterator
from functools import partial

import pygame

from benchmarks.support import battle_of, milliseconds, opened_app, spread
from mythfire.ui.app.loop import FRAME_SECONDS
from mythfire.ui.screens.review.screen import ReviewScreen

ORDERS = 3000


def measure() -> Iterator[str]:
    app, record = opened_app(), battle_of(ORDERS)
    started, charted, frames = time.perf_counter(), 0.0, []
    app.push(screen := ReviewScreen(app, record, 0))
    while not screen.review.is_complete:
        frames.append(milliseconds(partial(app.frame, pygame.event.get(), FRAME_SECONDS)))
        time.sleep(max(0, FRAME_SECONDS - frames[-1] / 1000))
        charted = charted if screen.review.is_charted else time.perf_counter() - started
    yield f"Reviewing {ORDERS} orders: {time.perf_counter() - started:.0f} s, the chart after {charted:.0f} s"
    yield f"  frames meanwhile: {spread(frames)}"
    app.quit()
