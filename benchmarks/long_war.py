"""A long war in the window: opening its save, the frames on its chart, and what it takes while nobody plays."""

import math
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from benchmarks.launch import idle, launch_times
from benchmarks.support import milliseconds, opened_app, settle, spread
from mythfire.ai.campaign.advisers import advise
from mythfire.campaign.model.position import Waiting
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.record import WarRecord
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.formats.campaign.writing import war_text
from mythfire.files.storage.folders import Folder, home
from mythfire.play.campaign.fighting import PendingBattle
from mythfire.play.campaign.session import WarSession
from mythfire.ui.app.loop import FRAME_SECONDS
from mythfire.ui.app.screen_stack import ScreenStack
from mythfire.ui.chart.view import CHART
from mythfire.ui.screens.campaign.screen import WarScreen
from mythfire.ui.screens.campaign.views.scenes import MarchScene

WARS = 6
"""The longest of so many is measured."""
OPENINGS = 9
FRAMES = 600
_FRAMES_A_NOTCH = 6
_NOTCHES = 5


def measure() -> Iterator[str]:
    war = max(map(_to_its_last_operations, range(WARS)), key=lambda war: len(war.steps))
    path = home() / "long-war.yaml"
    path.write_text(war_text(war), encoding="utf-8")
    size = f"{len(war.steps)} orders, {len(war.battles)} battles, {path.stat().st_size // 1000} kB"
    yield f"A war in year {war.position.year}: {size}"
    app = opened_app()
    openings = [milliseconds(partial(_open, app, path)) for _ in range(OPENINGS)]
    yield f"  opening it, to its first frame: {spread(openings)}"
    settle(app)
    for name, frames in {
        "pointing": _pointing,
        "panning": _panning,
        "zooming": _zooming,
        "marching": _marching,
    }.items():
        yield f"  {name}: {spread(list(frames(app)))}"
    app.quit()
    arguments = "play", str(path)
    yield f"  launching the game on it: {spread([launch_times(arguments)[0] for _ in range(OPENINGS)])}"
    yield f"  {idle(arguments)}" if sys.platform == "linux" else "Idling is measured on Linux only"


def _to_its_last_operations(seed: int) -> WarRecord:
    """Between two computers, with real battles."""
    setup = open_campaign(Folder.CAMPAIGNS.shipped()["the-long-war"]).setup
    session, so_far = WarSession(WarRecord(replace(setup, seed=seed))), 0
    while not session.position.outcome:
        is_council = session.position.phase is WarPhase.COUNCIL
        if session.position.waiting is Waiting.BATTLE:
            battle = PendingBattle(session)
            battle.keep(battle.settled(lambda: False))
            assert battle.report
            session.play(battle.report)
        else:
            session.play(*(counsel.order for counsel in advise(session.position, seed=seed)))
        so_far = len(session.record.steps) if is_council else so_far
    return session.record.branch(so_far, None, setup.title)


def _open(app: ScreenStack, path: Path) -> None:
    app.navigation.play_file(path)
    app.frame([], FRAME_SECONDS)


def _frame(app: ScreenStack, *events: pygame.Event) -> float:
    return milliseconds(partial(app.frame, events, FRAME_SECONDS))


def _motion(app: ScreenStack, step: int) -> pygame.Event:
    """Round and round the chart."""
    chart = app.router.find(CHART)
    assert chart
    across, down = 0.45 * math.sin(step / 60) * chart.rect.width, 0.4 * math.sin(step / 94) * chart.rect.height
    return pygame.Event(
        pygame.MOUSEMOTION, pos=((chart.rect.centerx + across) * app.scale, (chart.rect.centery + down) * app.scale)
    )


def _pointing(app: ScreenStack) -> Iterator[float]:
    return (_frame(app, _motion(app, step)) for step in range(FRAMES))


def _panning(app: ScreenStack) -> Iterator[float]:
    _frame(app, _motion(app, 0), pygame.Event(pygame.MOUSEWHEEL, y=_NOTCHES))
    settle(app)
    _frame(app, pygame.Event(pygame.MOUSEBUTTONDOWN, pos=_motion(app, 0).pos, button=1))
    yield from (_frame(app, _motion(app, 2 * step)) for step in range(FRAMES))
    _frame(app, pygame.Event(pygame.MOUSEBUTTONUP, pos=_motion(app, 0).pos, button=1))


def _zooming(app: ScreenStack) -> Iterator[float]:
    """Ten notches a second, out and in."""
    for step in range(FRAMES):
        notch, rest = divmod(step, _FRAMES_A_NOTCH)
        turn = [] if rest else [pygame.Event(pygame.MOUSEWHEEL, y=1 if notch // _NOTCHES % 2 else -1)]
        yield _frame(app, _motion(app, 0), *turn)


def _marching(app: ScreenStack) -> Iterator[float]:
    """The advisers' march, shown again and again."""
    screen = app.screens[-1]
    assert isinstance(screen, WarScreen)
    _frame(app, pygame.Event(pygame.KEYDOWN, key=pygame.K_HOME), pygame.Event(pygame.KEYUP, key=pygame.K_HOME))
    settle(app)
    before = len(screen.session.record.steps)
    screen.session.play(advise(screen.session.position)[0].order)
    for _ in range(FRAMES):
        if not isinstance(screen.display.view, MarchScene):
            screen.display.shown = before
            screen.display.go_on()
        yield _frame(app)
