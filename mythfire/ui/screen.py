"""What every screen is."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from mythfire.battle.model.tables import Tables
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Scroll

if TYPE_CHECKING:
    from mythfire.ui.app import App


class Screen(ABC):
    backdrop: float | None = None
    """For a screen that floats over the one below: how bright that one stays."""
    shows_the_table = True
    """False if it draws every pixel itself, so that the window need not be cleared."""

    def __init__(self, app: "App") -> None:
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
