"""A battle of 3,000 orders: opening it, jumping about in it, and saving it."""

import random
from collections.abc import Iterator
from functools import partial

import pygame

import mythfire
from benchmarks.support import battle_of, milliseconds, opened_app, settle, some_order, spread
from mythfire.files.battle_text import save_text
from mythfire.files.folders import home
from mythfire.rules.orders import Attack
from mythfire.ui import routes
from mythfire.ui.app import App
from mythfire.ui.battle.screen import BattleScreen
from mythfire.ui.battle.session import Session

ORDERS = 3000


def measure() -> Iterator[str]:
    record, path = battle_of(ORDERS), home() / "long.yaml"
    path.write_text(save_text(record.setup, record.steps), encoding="utf-8")
    attacks = sum(isinstance(step.order, Attack) for step in record.steps)
    yield f"A battle of {ORDERS} orders, {attacks} of them attacks, on 19 tiles"
    yield f"  read and replayed: {spread([milliseconds(partial(mythfire.load, path)) for _ in range(5)])}"

    app = opened_app()

    def open_viewer() -> None:
        app.go_home()
        routes.replay_file(app, path)
        app.frame([], 0)

    yield f"  opened in the viewer, to its first frame: {spread([milliseconds(open_viewer) for _ in range(5)])}"
    settle(app)
    chance = random.Random(1)
    yield f"  a click on the timeline, to its frame: {spread([_jump(app, chance.random()) for _ in range(300)])}"

    session = Session(record)
    app.go_home(BattleScreen(app, session))
    settle(app)
    orders, frames = [], []
    for _ in range(100):
        orders.append(milliseconds(partial(session.play, some_order(session.position, chance))))
        frames.append(milliseconds(partial(app.frame, [pygame.Event(pygame.WINDOWEXPOSED)], 0.02)))
        session.autosave.flush()
    yield f"  an order with its autosave handed off: {spread(orders)}"
    yield f"  the frame drawn while that autosave is written: {spread(frames)}"
    app.quit()


def _jump(app: App, share: float) -> float:
    timeline = app.router.find("Timeline")
    if timeline is None:
        raise LookupError("the viewer is not open")
    spot = (timeline.rect.left + share * timeline.rect.width) * app.scale, timeline.rect.centery * app.scale
    click = [pygame.Event(kind, pos=spot, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    taken = milliseconds(partial(app.frame, click, 1))
    settle(app)
    return taken
