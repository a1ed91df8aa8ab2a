"""What every tool is."""

from abc import ABC, abstractmethod
from functools import partial
from typing import NamedTuple

from mythfire.art import palette
from mythfire.common.words import listed
from mythfire.mapgen.editing.draft import Edit, EditResult
from mythfire.ui.board.counters import CounterMarks
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.controls import Drag
from mythfire.ui.kit.labels import title
from mythfire.ui.kit.layout import Column, Point, split
from mythfire.ui.screens.editor.workspace import Workspace


class Mode(NamedTuple):
    label: str
    key: str
    advice: str


class Tool(ABC):
    name: str
    headline: str
    modes: tuple[Mode, ...] = ()
    """The first is the usual one."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._mode: Mode | None = None

    @property
    def mode(self) -> Mode:
        return self._mode or self.modes[0]

    @property
    def has_begun(self) -> bool:
        """Something that takes more than one click or key, and that Esc calls off."""
        return False

    def set_mode(self, mode: Mode | None = None) -> None:
        self._mode = mode

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        title(ui, column, self.headline)
        if self.modes:
            ui.paragraph(self.mode.advice, column.take(2 * theme.NOTE.line, 10), theme.NOTE)
            shares = [ui.width_of(mode.label, theme.LABEL) + 50 for mode in self.modes]
            for cell, mode in zip(split(column.take(36, 12), shares, 4), self.modes, strict=True):
                look = ButtonStyle.ACCENT if mode == self.mode else ButtonStyle.PLAIN
                button(ui, cell, mode.label, partial(self.set_mode, mode), mode.key, look, name=f"Mode: {mode.label}")
        self.fill(ui, column)

    @abstractmethod
    def fill(self, ui: Canvas, column: Column) -> None:
        """The panel below its headline and modes."""

    def draw_under(self, pen: Pen, at: Point | None) -> None:
        """On the board, under the counters. `at` is the pointer, if it is over the board."""
        return

    def draw_over(self, pen: Pen, at: Point | None) -> None:
        return

    def marks(self, at: Point | None) -> CounterMarks:
        return CounterMarks()

    def click(self, at: Point) -> None:
        return

    def pick(self, at: Point) -> None:
        """A right click takes in hand whatever lies there."""
        return

    def erase(self, at: Point) -> None:
        """The Delete key, in any mode."""
        return

    def grab(self, at: Point) -> None:
        """A drag begins here."""
        return

    def drag(self, drag: Drag) -> None:
        self.workspace.view.camera.pan(drag.by)

    def drop(self, at: Point) -> None:
        return

    def let_go(self) -> None:
        """Forgets a drag that is under way, and whatever else was begun."""
        return


def warning(outcome: EditResult) -> list[Span]:
    """What a player should know before the click, as the lines of a note."""
    if isinstance(outcome, Edit) and not outcome.lost:
        return []
    text = f"Also removes {listed(outcome.lost)}." if isinstance(outcome, Edit) else str(outcome)
    return [(text, theme.NOTE.colored(palette.WARNING))]
