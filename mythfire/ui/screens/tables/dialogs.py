"""Asking for a name, and for some of the creatures."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.common.words import listed
from mythfire.play.tables_edits import name_from, why_not_name
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import title
from mythfire.ui.kit.layout import Column, cut_left, cut_right, grid, inset
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs import CANCEL, Answer, Dialog, NamePrompt
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.tables.fields import way_back
from mythfire.ui.screens.tables.workspace import TablesWorkspace

Kinds = tuple[str, ...]
_ACROSS, _ROW, _MOST_ROWS = 3, 28, 12


def ask_for_name(app: App, headline: str, yes: str, taken: Collection[str], accept: Callable[[str], object]) -> None:
    app.push(
        NamePrompt(app, headline, "", yes, lambda typed: accept(name_from(typed)), partial(why_not_name, taken=taken))
    )


def draw_kinds_field(
    ui: Canvas,
    row: FRect,
    workspace: TablesWorkspace,
    name: str,
    kinds: Kinds,
    standard: Kinds | None,
    put: Callable[[Kinds], object],
) -> None:
    """Its label is `name` after any colon."""
    label, style = name.rpartition(": ")[2], theme.NOTE
    words, change = cut_right(row, 82, 8)
    if standard is not None and standard != kinds:
        words, style = way_back(ui, inset(words, 0, 5), name, "", partial(put, standard)), style.colored(palette.GOLD)
    caption, words = cut_left(words, 56)
    ui.text(label, caption.midleft, style)
    names = listed([workspace.tables.creatures[kind].name for kind in kinds]) if kinds else "Nobody"
    ui.fitted_text(names, words.midleft, theme.BODY, words.width)
    button(ui, change, "Choose", lambda: workspace.app.push(_KindsDialog(workspace, label, kinds, put)), name=name)


class _KindsDialog(Dialog):
    width = 600.0

    def __init__(self, workspace: TablesWorkspace, verb: str, kinds: Kinds, put: Callable[[Kinds], object]) -> None:
        super().__init__(workspace.app)
        self._headline = f"The {workspace.creature.name} {verb.lower()}"
        self._creatures, self._chosen, self._put = workspace.tables.creatures, set(kinds), put

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, self._headline)
        height = min(_MOST_ROWS, -(-len(self._creatures) // _ACROSS)) * (_ROW + theme.GAP)
        with scrolled(ui, "Creatures", column.take(height)) as rows:
            cells = grid(rows, len(self._creatures), _ACROSS, _ROW)
            for cell, (kind, creature) in zip(cells, self._creatures.items(), strict=True):
                switch(ui, cell, creature.name, kind in self._chosen, partial(self._turn, kind), name=f"Kind: {kind}")
        done = partial(self._put, tuple(kind for kind in self._creatures if kind in self._chosen))
        self.answers(ui, column, [CANCEL, Answer("Done", done, "Enter", ButtonStyle.MAIN)])

    def _turn(self, kind: str, _is_on: bool) -> None:
        self._chosen ^= {kind}
