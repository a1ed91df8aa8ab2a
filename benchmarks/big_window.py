"""The window on a battle ten times the usual size, and what zooming in does to its memory."""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import pygame

from benchmarks.frames import frames_of
from benchmarks.launch import resident_mib
from benchmarks.scale import big_battle, usual_battle
from benchmarks.support import milliseconds, opened_app, settle, spread, timeline_jumps
from mythfire.files.formats.battle.writing import save_text
from mythfire.files.storage.folders import home
from mythfire.play.screen_session import autosaved_session
from mythfire.ui.screens.battle.screen import BattleScreen

_SCREENFULS = 30


def measure() -> Iterator[str]:
    record, path, app = big_battle(), home() / "big.yaml", opened_app()
    path.write_text(save_text(record), encoding="utf-8")
    yield "The window at 61 tiles, 200 points a side and 30,000 orders"
    opening = milliseconds(partial(app.navigation.replay_file, path)) + milliseconds(partial(app.frame, [], 0))
    yield f"  opened in the viewer, to its first frame: {opening:.0f} ms"
    yield f"  a click on the timeline, to its frame: {spread(timeline_jumps(app, 100))}"
    app.quit()
    yield from frames_of(record)
    if sys.platform == "linux":
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh_processes:
            usual, big = fresh_processes.map(_growth_when_zoomed_in, (False, True))
        yield f"Zoomed right in and panned over the field, memory grows {usual:.0f} MiB on 7 tiles, {big:.0f} MiB on 61"


def _growth_when_zoomed_in(is_big: bool) -> float:
    app, record = opened_app(), big_battle(orders=1) if is_big else usual_battle()
    screen = BattleScreen(app, autosaved_session(record))
    app.go_home(screen)
    settle(app)
    before, hexes = resident_mib(os.getpid()), record.setup.board.hexes
    screen.board.camera.zoom(40)
    for place in list(hexes)[:: len(hexes) // _SCREENFULS]:
        screen.board.camera.reveal([place])
        app.frame([pygame.Event(pygame.WINDOWEXPOSED)], 0.05)
        settle(app)
    grown = resident_mib(os.getpid()) - before
    app.quit()
    return grown
