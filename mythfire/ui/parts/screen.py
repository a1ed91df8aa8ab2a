"""What every screen is, and what it is handed: the app that it runs in, and its ways out."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from mythfire.battle.model.setup import Setup
from mythfire.battle.model.tables import Tables
from mythfire.files.formats.settings import Settings
from mythfire.ui.kit.canvas import Canvas, DrawnText
from mythfire.ui.kit.controls import Scroll
from mythfire.ui.kit.input_router import InputRouter
from mythfire.ui.kit.messages import Messages
from mythfire.ui.sound import Speaker

if TYPE_CHECKING:
    from mythfire.battle.record import Record
    from mythfire.files.formats.battle import BattleFile
    from mythfire.play.session import Session


class Navigation(Protocol):
    """The ways from one screen to another, so that no screen imports another. `ui.app.navigation` has the code."""

    def show_quick_battles(self) -> None: ...
    def show_scenarios(self) -> None: ...
    def show_lessons(self) -> None: ...
    def show_library(self) -> None: ...
    def show_armies(self) -> None: ...
    def show_editor(self) -> None: ...
    def show_rules(self, rule: str = "") -> None: ...
    def show_keys(self) -> None: ...
    def show_unfinished_musters(self) -> None: ...
    def begin_muster(self, scenario: Setup | None = None) -> None: ...
    def resume_muster(self, path: Path) -> None: ...
    def begin_lesson(self, path: Path) -> None: ...
    def begin_battle(self, setup: Setup) -> None: ...
    def begin_first_battle(self) -> None: ...
    def begin_scenario(self, battle: "BattleFile") -> None: ...
    def begin_rematch(self, record: "Record", *, swap: bool) -> None: ...
    def begin_branch(self, branch: "Record") -> None: ...
    def show_battle(self, session: "Session") -> None: ...
    def show_replay(self, record: "Record", *, at: int = 0, recap_until: int | None = None) -> None: ...
    def show_summary(self, record: "Record") -> None: ...
    def show_review(self, record: "Record", at: int = 0) -> None: ...
    def play_file(self, path: Path, already_read: "BattleFile | None" = None) -> None: ...
    def replay_file(self, path: Path) -> None: ...
    def review_file(self, path: Path) -> None: ...
    def open_dropped_file(self, path: Path) -> None: ...
    def ask_to_quit(self) -> None: ...


class App(Protocol):
    """What a screen may use of the window that shows it. `ui.app.screen_stack` has the code."""

    navigation: Navigation
    settings: Settings
    speaker: Speaker
    messages: Messages
    router: InputRouter
    screens: list["Screen"]
    drawn_texts: list[DrawnText]
    """The text on the top screen, as last drawn."""
    files_seen: dict[Path, str | None]
    """The fingerprints of files as this window last read or wrote them."""

    def change_setting(self, key: str, choice: str) -> None: ...
    def push(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def go_home(self, *above: "Screen") -> None: ...
    def quit(self) -> None: ...
    def wait_for_frame(self) -> None: ...


class Screen(ABC):
    backdrop: float | None = None
    """For a screen that floats over the one below: how bright that one stays."""
    shows_the_table = True
    """False if it draws every pixel itself, so that the window need not be cleared."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.scrolls: dict[str, Scroll] = {}
        self.focus: str | None = None
        """The control that gets the keys back when a screen above this one closes."""

    @property
    def kept_in(self) -> Path | None:
        """The file that holds the player's work on this screen."""
        return None

    @property
    def tables(self) -> Tables | None:
        """Those in use on this screen, for the rulebook to show."""
        return None

    def unsaved_work(self) -> str:
        """What would be lost if this screen closed now, as a sentence."""
        return ""

    @abstractmethod
    def draw(self, ui: Canvas) -> None: ...

    def update(self, seconds: float) -> bool:
        """Moves on what is animated, or does a little slow work. True if the picture changed."""
        return False

    def on_show(self) -> None:
        """Called whenever this becomes the top screen."""
        return

    def on_close(self) -> None:
        """Called as it leaves the stack, also when the window closes."""
        return
