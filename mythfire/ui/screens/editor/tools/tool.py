"""What every tool is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.common.words import listed
from mythfire.mapgen.editing.draft import Edit, EditResult
from mythfire.ui.board.counters import CounterMarks, counter_at, lay_out_counters
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.controls import Drag
from mythfire.ui.kit.labels import title
from mythfire.ui.kit.layout import Column, Point, cut_left, split
from mythfire.ui.kit.text.text_field import LONGEST_NAME, TextField
from mythfire.ui.screens.editor.workspace import Workspace

SIDE_LABELS = {side: side.label for side in Side}


class Mode(NamedTuple):
    label: str
    key: str
    advice: str


class Tool(ABC):
    name: str
    headline: str
    modes: tuple[Mode, ...] = ()
    """The first is the usual one."""
    shows_zones = False
    """Also if the player has hidden them."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._mode: Mode | None = None
        self._fields: dict[str, TextField] = {}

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
            self.draw_modes(ui, column, self.modes)
        self.fill(ui, column)

    def draw_modes(self, ui: Canvas, column: Column, modes: Sequence[Mode]) -> None:
        ui.paragraph(self.mode.advice, column.take(2 * theme.NOTE.line, 10), theme.NOTE)
        if len(modes) > 1:
            shares = [ui.width_of(mode.label, theme.LABEL) + 50 for mode in modes]
            for cell, mode in zip(split(column.take(36, 12), shares, 4), modes, strict=True):
                look = ButtonStyle.ACCENT if mode == self.mode else ButtonStyle.PLAIN
                button(ui, cell, mode.label, partial(self.set_mode, mode), mode.key, look, name=f"Mode: {mode.label}")

    def field(self, name: str, text: str, with_text: Callable[[str], Edit], most: int = LONGEST_NAME) -> TextField:
        """Made anew when undo has changed the text behind its back."""
        if name not in self._fields or self._fields[name].text != text:
            self._fields[name] = TextField(text, most, lambda typed: self.workspace.apply(with_text(typed), name))
        return self._fields[name]

    def unit_at(self, at: Point | None) -> Unit | None:
        placed = at and counter_at(lay_out_counters(self.workspace.draft.units, self.workspace.view.camera), at)
        return placed.unit if placed else None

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


def sides_or(neither: str) -> dict[Side | None, str]:
    return {None: neither} | SIDE_LABELS


def labeled(ui: Canvas, column: Column, label: str) -> FRect:
    """Gives the rest of the row."""
    words, rest = cut_left(column.take(32, 6), 92, 4)
    ui.fitted_text(label, words.midleft, theme.BODY, words.width)
    return rest


def warning(outcome: EditResult) -> list[Span]:
    """What a player should know before the click, as the lines of a note."""
    if isinstance(outcome, Edit) and not outcome.lost:
        return []
    text = f"Also removes {listed(outcome.lost)}." if isinstance(outcome, Edit) else str(outcome)
    return [(text, theme.NOTE.colored(palette.WARNING))]
