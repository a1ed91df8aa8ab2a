"""How long frames take while the view is panned and zoomed, and while orders are animated."""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle

import pygame

from benchmarks.support import battle_of, milliseconds, opened_app, settle, spread
from mythfire.battle.model.position import Phase
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Forces, Unit
from mythfire.battle.record import Record
from mythfire.battle.rules.deployment import numbered
from mythfire.battle.rules.legal_orders import movement_orders
from mythfire.geometry.hexes import Hex
from mythfire.play.screen_session import autosaved_session
from mythfire.ui.app.loop import FRAME_SECONDS
from mythfire.ui.app.screen_stack import ScreenStack
from mythfire.ui.screens.battle.screen import BattleScreen
from tests.trials.random_battles import endless_battle, some_order

FRAMES = 1200
_ORDERS_TO_THE_THICK_OF_IT = 150
_FRAMES_A_NOTCH = 6
_NOTCHES = 12
_GHOSTS = 30


def measure() -> Iterator[str]:
    yield "Frames at 60 points a side on 19 tiles"
    yield from frames_of(battle_of(_ORDERS_TO_THE_THICK_OF_IT))
    yield f"With {_GHOSTS} units in hand, and their ghosts"
    yield from _frames_with_ghosts()


def frames_of(record: Record) -> Iterator[str]:
    app, chance = opened_app(), random.Random(1)
    while record.position.phase is not Phase.MOVEMENT:
        record.play(some_order(record.position, chance))
    screen = BattleScreen(app, autosaved_session(record))
    app.go_home(screen)
    settle(app)
    if any(movement_orders(record.position, unit) for unit in record.position.forces.of(record.position.side)):
        # A selected unit brings its reach, the enemy's zones and its leaders' range into every frame.
        _frame(app, *(pygame.Event(kind, key=pygame.K_n) for kind in (pygame.KEYDOWN, pygame.KEYUP)))
    times = {
        "panning": list(_panning(app, screen)),
        "zooming": list(_zooming(app, screen)),
        "animating": list(_animating(app, screen, chance)),
    }
    times["all three"] = [taken for each in times.values() for taken in each]
    for name, each in times.items():
        yield f"  {name}: {spread(each)}"
    app.quit()


def _frames_with_ghosts() -> Iterator[str]:
    app, setup = opened_app(), endless_battle().setup
    kinds = cycle(setup.tables.creatures[kind] for kind in ("man", "ogre", "amazon", "skeleton", "minotaur"))
    ranks = [Hex(100 * column + row) for column in (10, 11, 12) for row in range(12, 22)][:_GHOSTS]
    host = [Unit("", next(kinds), Side.WEST, place) for place in ranks]
    enemies = [unit for unit in setup.units if unit.side is Side.EAST]
    units = numbered(Forces.on(setup.board.grid, [*(unit._replace(id=str(unit.hex)) for unit in host), *enemies]))
    screen = BattleScreen(app, autosaved_session(Record(replace(setup, units=units, first=Side.WEST))))
    app.go_home(screen)
    settle(app)
    _frame(app, *(pygame.Event(kind, key=pygame.K_a) for kind in (pygame.KEYDOWN, pygame.KEYUP)))
    for name, frames in {"pointing": _pointing, "panning": _panning, "zooming": _zooming}.items():
        yield f"  {name}: {spread(list(frames(app, screen)))}"
    app.quit()


def _frame(app: ScreenStack, *events: pygame.Event) -> float:
    return milliseconds(partial(app.frame, events, FRAME_SECONDS))


def _pixel(app: ScreenStack, screen: BattleScreen, across: float = 0, down: float = 0) -> tuple[float, float]:
    """Measured from the middle of the board's area, in halves of its size."""
    area = screen.board.camera.area
    return (area.centerx + across * area.width / 2) * app.scale, (area.centery + down * area.height / 2) * app.scale


def _pointing(app: ScreenStack, screen: BattleScreen) -> Iterator[float]:
    """Round and round, at about 500 pixels a second."""
    for step in range(FRAMES):
        spot = _pixel(app, screen, 0.9 * math.sin(step / 60), 0.8 * math.sin(step / 94))
        yield _frame(app, pygame.Event(pygame.MOUSEMOTION, pos=spot))


def _panning(app: ScreenStack, screen: BattleScreen) -> Iterator[float]:
    """A drag round and round, at about 1,000 pixels a second."""
    yield _frame(app, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=_pixel(app, screen), button=1))
    for step in range(FRAMES):
        spot = _pixel(app, screen, 0.9 * math.sin(step / 30), 0.9 * math.sin(step / 47))
        yield _frame(app, pygame.Event(pygame.MOUSEMOTION, pos=spot))
    yield _frame(app, pygame.Event(pygame.MOUSEBUTTONUP, pos=spot, button=1))


def _zooming(app: ScreenStack, screen: BattleScreen) -> Iterator[float]:
    """Ten notches a second, out and in over the whole range."""
    screen.board.camera.frame(unit.hex for unit in screen.session.position.forces.by_id.values())
    for step in range(FRAMES):
        notch, rest = divmod(step, _FRAMES_A_NOTCH)
        way = 1 if (notch + _NOTCHES // 3) // _NOTCHES % 2 == 0 else -1
        turn = [] if rest else [pygame.Event(pygame.MOUSEWHEEL, y=way)]
        yield _frame(app, pygame.Event(pygame.MOUSEMOTION, pos=_pixel(app, screen, 0.05 * math.sin(step / 20))), *turn)


def _animating(app: ScreenStack, screen: BattleScreen, chance: random.Random) -> Iterator[float]:
    """Each order is given as soon as the last has been shown, and counts toward its first frame."""
    screen.board.camera.frame(unit.hex for unit in screen.session.position.forces.by_id.values())
    settle(app)
    for _ in range(3 * FRAMES):
        order = None if screen.display.animations.current else some_order(screen.session.position, chance)
        yield milliseconds(partial(screen.respond, order)) + _frame(app)
