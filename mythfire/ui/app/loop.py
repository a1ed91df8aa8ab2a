"""The loop that feeds the app its events, and sleeps whenever it can."""

import gc
import math
import time
from collections.abc import Callable

import pygame

from mythfire.ui.app.screen_stack import ScreenStack

FRAME_SECONDS = 1 / 60
_IDLE_SECONDS = 1 / 40
_SWEEP_AFTER_SECONDS = 1.5
"""Of stillness, before the full garbage collection that `interpreter_tuning` puts off."""


def run(app: ScreenStack, on_error: Callable[[ScreenStack, Exception, bool], object]) -> None:
    last, just_failed, sweep_at = time.monotonic(), False, math.inf
    while app.screens:
        now = time.monotonic()
        try:
            is_busy, just_failed = app.frame(pygame.event.get(), now - last), False
        except Exception as error:  # Whatever it was, the player gets a message and keeps the battle.
            on_error(app, error, just_failed)
            is_busy = just_failed = True
        last = now
        if is_busy:
            sweep_at = now + _SWEEP_AFTER_SECONDS
        elif now > sweep_at:
            sweep_at = math.inf
            gc.collect()
        # pygame.event.wait polls every millisecond, which costs more than these naps.
        time.sleep(max(0, now + (FRAME_SECONDS if is_busy else _IDLE_SECONDS) - time.monotonic()))
