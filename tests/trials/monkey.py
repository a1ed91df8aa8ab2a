"""Random clicks, keys, drags and resizes through every screen. Any error, hang or lost battle ends the run."""

import faulthandler
import gc
import importlib
import inspect
import pkgutil
import random
import re
import shutil
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from unittest.mock import patch

import pygame

from mythfire import ui
from mythfire.analysis.balance.fair_cost import CostProgress, FairCost
from mythfire.campaign.record import WarRecord
from mythfire.common.shipped import ASSETS
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.formats.muster import musters_folder
from mythfire.files.formats.tables import open_tables
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, files_in, home
from mythfire.geometry.hexes import axial
from mythfire.play.campaign.session import WarSession
from mythfire.play.session import Session
from mythfire.play.tables_draft import tables_drafts_folder
from mythfire.ui.app.launch import start
from mythfire.ui.app.screen_stack import ScreenStack
from mythfire.ui.app.window import open_window
from mythfire.ui.board.view import BOARD
from mythfire.ui.chart.layout import targets_of
from mythfire.ui.kit.layout import Point
from mythfire.ui.parts.screen import Screen
from mythfire.ui.screens.battle.screen import BattleScreen
from mythfire.ui.screens.campaign.screen import WarScreen
from tests.support import SAMPLES
from tests.trials.wars_under_way import MOMENTS, save_a_war_under_way

_HANG_SECONDS = 60
_BOREDOM = 0.004
"""Each input on a screen without a board makes it this much likelier that the next is to leave."""
_REAL_DICE = 0.15
"""The share of sittings that begin with that setting."""
_SIZES = [(1024, 640), (1024, 640), (1100, 900), (1280, 720), (1366, 768)]
_KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789-=",
    *["return", "space", "tab"] * 4,
    *["left", "right", "up", "down", "home", "end", "page up", "page down", "delete", "backspace", "escape", "f1"],
]
_TEXTS = ["No", "a: b", "../x", "Ἀθηνᾶ", "Жук", "W" * 70, "  ", "#", "0", "'\"", "\t\x00", "🐉", "Gorgon"]
_WAYS_OUT = ("Back", "Title screen", "Quit")
"""These are mostly passed over, or the monkey would never get far."""
_WAYS_IN = re.compile(
    r"Menu|.* resigns|.* retreats|Retreat|Resign|Names and hints|Change players|Call on the gods|Enter a result|Fight"
    r"|Score|Unfinished musters.*|Save picture|Print|Carries"
)
"""Controls that lead to a screen which chance alone seldom finds. In every other sitting, each is sought out."""
_VISITS = 2
_A_WAR, _A_FIGHT, _A_MUSTER = "a war", "a fight", "a muster"
"""Doors into the middle of things, since random orders seldom get as far as a winter or a prayer."""

Events = list[pygame.Event]


def _made_up_estimates(*_: object) -> Iterator[CostProgress]:
    """Real ones would take both cores for a minute."""
    yield CostProgress(1, 400, 3, FairCost(3.2, 2.8, 3.6))


def screen_names() -> set[str]:
    """Of all that can be shown."""
    for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        importlib.import_module(module.name)
    kinds: list[type] = [Screen]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind.__name__ for kind in kinds if not inspect.isabstract(kind)}


class Monkey:
    def __init__(self, seed: int) -> None:
        self.screens: Counter[str] = Counter()
        self.war_views: Counter[str] = Counter()
        self.battles_checked = self.wars_checked = 0
        self._war: WarSession | None = None
        self.longest_frame = 0.0
        self._clipboard = [*_TEXTS, "> 3x Ogre, Men ×99, 2 Gorgons"]
        self._seed, self._chance = seed, random.Random(seed)
        self._opened: tuple[Session | None, int] = None, 0
        """The battle on screen, and how many orders it had when it was opened."""
        self._favorite_door = self._chance.choice([*"qnnnstlammwwwhh", *[_A_WAR] * 4, _A_FIGHT, _A_MUSTER])
        """A key of the title screen, so that each part of the game gets whole sittings."""
        self._visits: Counter[tuple[type, str]] | None = Counter() if seed % 2 else None
        self._app: ScreenStack

    def sit(self, inputs: int) -> None:
        window = open_window(_SIZES[0])
        # No file manager may open, and the dice follow from the seed, so that a fault can be found again.
        with (
            patch("mythfire.ui.parts.file_actions.subprocess"),
            patch("os.startfile", create=True),
            patch("pygame.scrap.put_text", self._clipboard.append),
            patch("pygame.scrap.get_text", lambda: self._chance.choice(self._clipboard)),
            patch("mythfire.ui.screens.tables.cost_estimate.estimate_fair_cost", _made_up_estimates),
            patch("secrets.randbelow", self._chance.randrange),
        ):
            if self._favorite_door == _A_MUSTER:
                disk.create(musters_folder() / "left.yaml", (SAMPLES / "muster.yaml").read_bytes())
            self._app = start(window)
            if self._chance.random() < _REAL_DICE:
                self._app.change_setting("dice", "real")
            try:
                for number in range(inputs):
                    self._app = self._app if self._app.screens else start(window)
                    self._give_input(number)
                self._app.quit()
                self._check_battle_left()
                self._check_war_left()
                for draft in files_in(tables_drafts_folder()):
                    open_tables(draft)
            finally:
                faulthandler.cancel_dump_traceback_later()
                self._app.quit()
                window.destroy()
                for writer in [thread for thread in threading.enumerate() if thread.name == "writer"]:
                    writer.join()
                gc.collect()

    def _give_input(self, number: int) -> None:
        weights: dict[Callable[[], Events], float] = {
            self._click_a_control: 30,
            self._click_the_board: 30,
            self._click_anywhere: 4,
            self._press_a_key: 22,
            self._drag: 7,
            self._turn_the_wheel: 3,
            self._type: 2,
            self._resize: 0.5,
            lambda: self._key("p", pygame.KMOD_CTRL): 0.3,
            self._drop_a_file: 0.15,
            self._drop_a_friends_file: 0.3,
            self._drop_a_war: 2 if self._favorite_door == _A_WAR else 0,
            lambda: self._key(self._chance.choice("ecvk"), pygame.KMOD_CTRL): 1,
        }
        name = type(self._app.screens[-1]).__name__
        self.screens[name] += 1
        if isinstance(top := self._app.screens[-1], WarScreen):
            self.war_views[type(top.display.view).__name__] += 1
        faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True, file=2)
        is_bored = not self._has_board() and self._chance.random() < self.screens[name] * _BOREDOM
        if len(self._app.screens) == 1 and self._chance.random() < 0.7:
            events = self._go_through_the_door()
        elif not (events := self._take_a_way_in()):
            events = self._key("escape") if is_bored else self._chance.choices([*weights], [*weights.values()])[0]()
        started = time.thread_time()
        try:
            self._app.frame(events, self._chance.choice([0.02, 0.4, 0.4]))
            self._check_battle_left()
            self._check_war_left()
        except Exception as error:
            error.add_note(f"Seed {self._seed}, input {number}, on {name}: {events}")
            raise
        self.longest_frame = max(self.longest_frame, time.thread_time() - started)

    def _check_battle_left(self) -> None:
        """Once a battle's screen has gone, its file must hold every order."""
        battle = next((screen for screen in self._app.screens if type(screen) is BattleScreen), None)
        session, (left, length) = battle.session if battle else None, self._opened
        if session is left:
            return
        self._opened = session, len(session.record.steps) if session else 0
        if left and (path := left.storage.path) and len(left.record.steps) > length:
            if session and not path.exists():
                # New names carry the battle over into another file.
                session.ensure_saved()
                path = session.storage.path or path
            record, stop = open_battle(path).replay()
            if stop or [step.order for step in record.steps] != [step.order for step in left.record.steps]:
                raise AssertionError(f"{path} is not the battle that was left")
            self.battles_checked += 1

    def _check_war_left(self) -> None:
        """Once a war's screen has gone, its file must hold every order, and those of its battles."""
        war = next((screen.session for screen in self._app.screens if isinstance(screen, WarScreen)), None)
        left, self._war = self._war, war
        if left and left is not war and left.storage.file.path.exists():
            record, stop = open_campaign(left.storage.file.path).replay()
            if stop or _war_orders(record) != _war_orders(left.record):
                raise AssertionError(f"{left.storage.file.path} is not the war that was left")
            self.wars_checked += 1

    def _go_through_the_door(self) -> Events:
        doors = {_A_WAR: self._drop_a_war, _A_FIGHT: self._drop_a_fight, _A_MUSTER: partial(self._key, "u")}
        return doors.get(self._favorite_door, partial(self._key, self._favorite_door))()

    def _take_a_way_in(self) -> Events:
        screen = self._app.screens[-1]
        if self._visits is None or self._chance.random() > (0.05 if screen.backdrop is None else 0.6):
            return []
        ways = [each for each in self._app.router.controls if each.visible and not each.why_not]
        ways = [each for each in ways if _WAYS_IN.fullmatch(each.id) and self._visits[type(screen), each.id] < _VISITS]
        if not ways:
            return []
        way = self._chance.choice(ways)
        self._visits[type(screen), way.id] += 1
        return self._click(way.visible.center)

    def _click_a_control(self) -> Events:
        controls = [each for each in self._app.router.controls if each.visible and each.id != "outside"]
        if not controls:
            return []
        weights = [0.1 if each.id in _WAYS_OUT or each.is_aside else 3 if each.keys else 1 for each in controls]
        rect = self._chance.choices(controls, weights)[0].visible
        return self._click((self._chance.uniform(rect.left, rect.right), self._chance.uniform(rect.top, rect.bottom)))

    def _click_the_board(self) -> Events:
        return self._click(self._board_spot()) if self._has_board() else self._click_a_control()

    def _has_board(self) -> bool:
        return bool(self._app.router.find(BOARD)) or isinstance(self._app.screens[-1], WarScreen)

    def _click_anywhere(self) -> Events:
        return self._click(self._anywhere()) * self._chance.choice([1, 2])

    def _click(self, at: Point) -> Events:
        button = self._chance.choices([pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT], [12, 1])[0]
        return [self._pointer(kind, at, button) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]

    def _drag(self) -> Events:
        """Now and then Shift is held, a key is pressed on the way, or the button is never let go."""
        button = self._chance.choice([pygame.BUTTON_LEFT] * 3 + [pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT])
        start, end = self._board_spot(), self._board_spot()
        events = [self._pointer(pygame.MOUSEBUTTONDOWN, start, button), self._pointer(pygame.MOUSEMOTION, end)]
        if self._chance.random() < 0.3:
            events.insert(0, pygame.Event(pygame.KEYDOWN, key=pygame.K_LSHIFT, mod=pygame.KMOD_LSHIFT))
        events += self._press_a_key() if self._chance.random() < 0.15 else []
        return events + [self._pointer(pygame.MOUSEBUTTONUP, end, button)] * (self._chance.random() < 0.95)

    def _turn_the_wheel(self) -> Events:
        turn = pygame.Event(pygame.MOUSEWHEEL, y=self._chance.choice([-9, -2, -0.3, 0.3, 2, 9]))
        return [self._pointer(pygame.MOUSEMOTION, self._anywhere()), turn]

    def _press_a_key(self) -> Events:
        mod = self._chance.choices([0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL], [12, 1, 1])[0]
        return self._key(self._chance.choice([*_KEYS, "?"]), mod)

    def _key(self, name: str, mod: int = 0) -> Events:
        key, letter = pygame.key.key_code(name), name * (len(name) == 1)
        return [pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode=letter), pygame.Event(pygame.KEYUP, key=key)]

    def _type(self) -> Events:
        return [pygame.Event(pygame.TEXTINPUT, text=self._chance.choice(_TEXTS))]

    def _resize(self) -> Events:
        self._app.window.size = self._chance.choice(_SIZES)
        pygame.event.clear()
        return [pygame.Event(pygame.WINDOWSIZECHANGED)]

    def _drop_a_file(self) -> Events:
        files = [path for shelf in Folder for path in shelf.shipped().values()]
        files += (
            sorted([*Folder.AUTOSAVES.path.glob("*"), *Folder.WARS.path.glob("*")]) * 20
            + sorted(Folder.SCENARIOS.shipped().values()) * 5
        )
        if type(self._app.screens[-1]).__name__ == "TablesScreen":
            files = sorted(ASSETS.glob("**/*.svg"))
        return [pygame.Event(pygame.DROPFILE, file=str(self._chance.choice(files)))]

    def _drop_a_friends_file(self) -> Events:
        """From a copy, since a comment would be written into it."""
        gifts = shutil.copytree(SAMPLES, home() / "mail", dirs_exist_ok=True)
        files = [*sorted([*gifts.glob("*.yaml"), *home().glob("exports/*")]), *[gifts / "commented.yaml"] * 8]
        return [pygame.Event(pygame.DROPFILE, file=str(self._chance.choice(files)))]

    def _drop_a_war(self) -> Events:
        path = save_a_war_under_way(self._chance.choice(list(MOMENTS)), self._chance)
        return [pygame.Event(pygame.DROPFILE, file=str(path))]

    def _drop_a_fight(self) -> Events:
        """The sample, just before its Hero attacks."""
        path = shutil.copytree(SAMPLES, Folder.SAVES.path, dirs_exist_ok=True) / "scenario.yaml"
        path.write_text(path.read_text(encoding="utf-8").partition("  - attack")[0], encoding="utf-8")
        return [pygame.Event(pygame.DROPFILE, file=str(path))]

    def _board_spot(self) -> Point:
        """In a battle, mostly on or near a unit, where a click can mean something."""
        screen, chance = self._app.screens[-1], self._chance
        if isinstance(screen, BattleScreen) and (units := list(screen.session.position.forces)):
            (q, r), reach = axial(chance.choice(units).hex), chance.choice([0, 0, 1, 3])
            return screen.board.camera.spot((q + chance.randint(-reach, reach), r + chance.randint(-reach, reach)))
        if isinstance(screen, WarScreen) and chance.random() < 0.9:
            position = screen.session.position
            return screen.chart.point_of(chance.choice(targets_of(position)))
        if (board := self._app.router.find(BOARD)) and chance.random() < 0.8:
            return chance.uniform(board.rect.left, board.rect.right), chance.uniform(board.rect.top, board.rect.bottom)
        return self._anywhere()

    def _anywhere(self) -> Point:
        width, height = (side / self._app.scale for side in self._app.window.size)
        return self._chance.uniform(-5, width + 5), self._chance.uniform(-5, height + 5)

    def _pointer(self, kind: int, at: Point, button: int = 0) -> pygame.Event:
        return pygame.Event(kind, pos=(round(at[0] * self._app.scale), round(at[1] * self._app.scale)), button=button)


def _war_orders(war: WarRecord) -> tuple[list[str], dict[int, tuple[str, ...]]]:
    return list(map(str, war.steps)), {at: battle.orders for at, battle in war.battles.items()}
