"""A battle of 3,000 orders: opening it, jumping about in it, and saving it."""

import random
from collections.abc import Iterator
from functools import partial

import pygame

import mythfire
from benchmarks.support import battle_of, milliseconds, opened_app, settle, spread, timeline_jumps
from mythfire.battle.model.orders import Attack
from mythfire.files.formats.battle.writing import save_text
from mythfire.files.storage.folders import home
from mythfire.play.screen_session import autosaved_session
from mythfire.ui.screens.battle.screen import BattleScreen
from tests.trials.random_battles import some_order

ORDERS = 3000


def measure() -> Iterator[str]:
    record, path = battle_of(ORDERS), home() / "long.yaml"
    path.write_text(save_text(record), encoding="utf-8")
    attacks = sum(isinstance(step.order, Attack) for step in record.steps)
    yield f"A battle of {ORDERS} orders, {attacks} of them attacks, on 19 tiles"
    yield f"  read and replayed: {spread([milliseconds(partial(mythfire.load, path)) for _ in range(5)])}"

    app = opened_app()

    def open_viewer() -> None:
        app.go_home()
        app.navigation.replay_file(path)
        app.frame([], 0)

    yield f"  opened in the viewer, to its first frame: {spread([milliseconds(open_viewer) for _ in range(5)])}"
    settle(app)
    chance = random.Random(1)
    yield f"  a click on the timeline, to its frame: {spread(timeline_jumps(app, 300))}"

    session = autosaved_session(record)
    app.go_home(BattleScreen(app, session))
    settle(app)
    orders, frames = [], []
    for _ in range(100):
        orders.append(milliseconds(partial(session.play, some_order(session.position, chance))))
        frames.append(milliseconds(partial(app.frame, [pygame.Event(pygame.WINDOWEXPOSED)], 0.02)))
        session.ensure_saved()
    yield f"  an order with its autosave handed off: {spread(orders)}"
    yield f"  the frame drawn while that autosave is written: {spread(frames)}"
    app.quit()
