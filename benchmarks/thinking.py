"""How long the window's frames take while the computer thinks."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame

from benchmarks.support import milliseconds, opened_app, spread
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.play.screen_session import autosaved_session
from mythfire.ui.app.loop import FRAME_SECONDS
from tests.trials.random_battles import endless_battle

TURNS = 2


def measure() -> Iterator[str]:
    app = opened_app()
    app.settings = replace(app.settings, animation="fast")
    record = Record(endless_battle().setup.seated(dict.fromkeys(Side, Seat.HARD)))
    app.navigation.show_battle(autosaved_session(record))
    app.frame([], 0)
    frames = []
    while record.position.turn <= TURNS:
        frames.append(milliseconds(partial(app.frame, pygame.event.get(), FRAME_SECONDS)))
        time.sleep(max(0, FRAME_SECONDS - frames[-1] / 1000))
    yield f"Frames while hard plays hard at 60 points: {spread(frames)}"
    yield f"  quitting then: {milliseconds(app.quit):.1f} ms"
