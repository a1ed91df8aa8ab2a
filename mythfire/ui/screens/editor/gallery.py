"""Choosing what a draft starts from: a blank table, a generated field, a map, a scenario or an earlier draft."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.tables import Tables
from mythfire.common.words import by_line, counted
from mythfire.files.catalog import catalog
from mythfire.files.errors import FileError
from mythfire.files.formats.battle import read_battle
from mythfire.files.formats.draft import DraftNotes, DraftOrigin, kept_drafts, open_draft, origin_of
from mythfire.files.formats.header import author_in, document_of
from mythfire.files.formats.map import read_map
from mythfire.files.formats.tables import OfferedTables, tables_of_game
from mythfire.files.formats.versions import FileKind
from mythfire.files.house_rules import chosen_tables
from mythfire.files.storage.folders import Folder
from mythfire.files.yaml.text import read_text
from mythfire.geometry.tiles import LaidTile
from mythfire.mapgen.editing.draft import Draft, DraftMap
from mythfire.mapgen.field_shape import SIZES, FieldShape
from mythfire.mapgen.generator import generate_map
from mythfire.mapgen.themes import THEMES
from mythfire.mapgen.tile_catalog import OPEN_GROUND
from mythfire.play.dice import new_seed
from mythfire.ui.board.minimap import draw_preview
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, card, choices, icon_button, switch
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, cut_left, cut_right, grid, inset
from mythfire.ui.kit.scrolling import arrows_among, scrolled
from mythfire.ui.parts.chrome import page
from mythfire.ui.parts.dialogs import inform
from mythfire.ui.parts.file_actions import Trash, try_or_inform
from mythfire.ui.parts.screen import Screen
from mythfire.ui.screens.editor.draft_autosave import DraftAutosave
from mythfire.ui.screens.editor.tile_choices import read_tile_choices
from mythfire.ui.screens.editor.workspace import Workspace


class StartingPoint(NamedTuple):
    """Each kind comes one at a time, since reading or generating takes a moment."""

    title: str
    note: str
    draft: Draft | FileError
    path: Path | None = None


def blank_draft(tables: Tables, size: int = SIZES[0]) -> Draft:
    return _on(
        Map(tuple(LaidTile(OPEN_GROUND, place) for place in FieldShape.of_size(size, fair=False).places)), tables
    )


def _blanks(tables: Tables) -> Iterator[StartingPoint]:
    for size in (1, *SIZES):
        draft = blank_draft(tables, size)
        yield StartingPoint(
            counted(len(draft.plan.tiles), "tile"), f"{len(draft.board.hexes):,} hexes of open ground", draft
        )


def _generated(tables: Tables, size: int, seed: int, *, fair: bool) -> Iterator[StartingPoint]:
    """A field of each theme."""
    tiles = [sheet.tile for sheet in read_tile_choices(tables)[0]]
    for at, name in enumerate(THEMES):
        plan = generate_map(tiles, tables.terrain, theme=name, size=size, seed=seed + at, fair=fair)
        yield StartingPoint(THEMES[name].title, plan.title, _on(plan, tables))


def _from_folder(folder: Folder, chosen: OfferedTables) -> Iterator[StartingPoint]:
    """Maps or scenarios, the player's own first."""
    for item in catalog(folder, lambda path: _read(folder, path, read_text(path), chosen)):
        if isinstance(draft := item.content, FileError):
            yield StartingPoint(item.path.name, "Cannot be read", draft, item.path)
        else:
            note = f"{'Yours · ' * item.is_own}{counted(len(draft.plan.tiles), 'tile')}"
            note = " · ".join(filter(None, [note, by_line(author_in(item.path) if item.is_own else "")]))
            yield StartingPoint(draft.title or item.name, note, draft, item.path)


def _kept_drafts(paths: Iterable[Path]) -> Iterator[StartingPoint]:
    for path in paths:
        try:
            draft, left = Draft.of(open_draft(path)[0]), datetime.fromtimestamp(path.stat().st_mtime)
        except FileError as error:
            yield StartingPoint(path.name, "Cannot be read", error, path)
        except OSError:
            continue  # Another window has just taken it up.
        else:
            yield StartingPoint(draft.title or "Untitled", f"Left {left:%Y-%m-%d %H:%M}", draft, path)


def _opened(folder: Folder, path: Path, chosen: OfferedTables) -> tuple[Draft, DraftOrigin]:
    """Raises FileError."""
    draft = _read(folder, path, text := read_text(path), chosen)
    return draft, origin_of(folder, path, text, draft.setup)


def _read(folder: Folder, path: Path, text: str, chosen: OfferedTables) -> Draft:
    if folder is Folder.SCENARIOS:
        return Draft.of(read_battle(document_of(path, text, FileKind.BATTLE), chosen).setup)
    node = document_of(path, text, FileKind.MAP)
    tables = tables_of_game(node, None) if node["tables"].value else chosen.tables
    return _on(read_map(node, tables.terrain), tables)


def _on(plan: Map, tables: Tables) -> Draft:
    return Draft(DraftMap(plan, tables), plan.title)


_BLANK, _GENERATED, _DRAFTS = "Blank", "Generated", "Drafts"
_FOLDERS = {"Maps": Folder.MAPS, "Scenarios": Folder.SCENARIOS}
_CARD_WIDTH, _CARD_HEIGHT = 280, 280


class GalleryScreen(Screen):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.app)
        self._workspace, self._chosen = workspace, chosen_tables(self.app.settings.tables)
        self._tab, self._size, self._is_fair, self._seed = _GENERATED, SIZES[0], False, new_seed()
        self._shown: list[tuple[StartingPoint, Board | None]] = []
        """Each with its board, which a draft would make again and again among so many."""
        self._coming = self._starts()
        self._trash = Trash(self.app, self._refill)

    def update(self, seconds: float) -> bool:
        if start := next(self._coming, None):
            self._shown.append((start, start.draft.board if isinstance(start.draft, Draft) else None))
        return start is not None

    def draw(self, ui: Canvas) -> None:
        column = page(ui, "Start from", self.app.pop)
        tabs, options = cut_left(column.take(theme.BUTTON, 12), 470, 24)
        labels = {tab: tab for tab in (_BLANK, _GENERATED, *_FOLDERS, _DRAFTS)}
        choices(ui, tabs, "From", labels, self._tab, self._set_tab)
        if self._tab == _GENERATED:
            self._draw_options(ui, options)
        elif self._tab == _DRAFTS:
            self._trash.draw_undo(ui, cut_right(options, 170)[1])
            prose(ui, column, "Work that was left in this window or another. The draft that is open is not listed.")
        with scrolled(ui, "starts", column.rest) as rows:
            rows.skip(4)
            across = max(1, int(rows.width // _CARD_WIDTH))
            names = [f"Start: {start.title} ({at})" for at, (start, _) in enumerate(self._shown)]
            cells = dict(zip(names, grid(rows, len(names), across, _CARD_HEIGHT, 14), strict=True))
            arrows_among(ui, cells, across, at_once=True)
            for (name, cell), (start, board) in zip(cells.items(), self._shown, strict=True):
                card(ui, cell, name, partial(self._choose, start))
                if ui.shows(cell):
                    _draw_start(ui, Column(inset(cell, 14)), start, board)
                if self._tab == _DRAFTS and start.path:
                    corner = FRect(cell.right - 42, cell.top + 8, 34, 34)
                    icon_button(ui, corner, "cross", f"Delete {start.path.stem}", partial(self._delete, start.path))

    def _draw_options(self, ui: Canvas, row: FRect) -> None:
        row, again = cut_right(row, 150, 16)
        row, fair = cut_right(row, 70, 16)
        sizes = {size: str(size) for size in SIZES} | {SIZES[0]: f"{SIZES[0]} tiles"}
        choices(ui, cut_right(row, 340)[1], "Size", sizes, self._size, self._set_size)
        switch(ui, fair, "Fair", self._is_fair, self._set_fair, "The field is the same for both sides.")
        button(ui, again, "Roll again", self._roll_again, "R")

    def _starts(self) -> Iterator[StartingPoint]:
        if self._tab == _GENERATED:
            return _generated(self._chosen.tables, self._size, self._seed, fair=self._is_fair)
        if self._tab == _DRAFTS:
            self._workspace.ensure_saved()
            return _kept_drafts([path for path in kept_drafts() if not self._workspace.draft_autosave.is_in(path)])
        return _blanks(self._chosen.tables) if self._tab == _BLANK else _from_folder(_FOLDERS[self._tab], self._chosen)

    def _refill(self) -> None:
        self._shown, self._coming = [], self._starts()
        self.scrolls.clear()

    def _set_tab(self, tab: str) -> None:
        self._tab = tab
        self._refill()

    def _set_size(self, size: int) -> None:
        self._size = size
        self._refill()

    def _set_fair(self, is_fair: bool) -> None:
        self._is_fair = is_fair
        self._refill()

    def _roll_again(self) -> None:
        self._seed = new_seed()
        self._refill()

    def _delete(self, path: Path) -> None:
        self._workspace.forget(path)
        self._trash.delete(path)

    def _choose(self, start: StartingPoint) -> None:
        if isinstance(start.draft, FileError):
            inform(self.app, "This file cannot be read", start.draft)
        elif try_or_inform(self.app, "This file cannot be read", partial(self._open, start.draft, start.path)):
            self.app.pop()

    def _open(self, draft: Draft, path: Path | None) -> None:
        """A file is read again, since it may have changed while its card was in view."""
        if path is None:
            self._workspace.open(draft, DraftAutosave(draft, DraftNotes({}, is_saved=True)))
        elif self._tab == _DRAFTS:
            self._workspace.reopen(path)
        else:
            draft, origin = _opened(folder := _FOLDERS[self._tab], path, self._chosen)
            self._workspace.open(draft, DraftAutosave(draft, DraftNotes({folder: origin}, is_saved=True)))


def _draw_start(ui: Canvas, column: Column, start: StartingPoint, board: Board | None) -> None:
    note = theme.NOTE if board else theme.NOTE.colored(palette.WARNING)
    ui.fitted_text(start.note, column.take_bottom(20, 0).center, note, column.width, CENTER)
    # The display face is not for numbers.
    style = theme.ROW.sized(18) if any(map(str.isdigit, start.title)) else theme.NAME
    ui.fitted_text(start.title, column.take_bottom(26).center, style, column.width, CENTER)
    if board and isinstance(start.draft, Draft):
        draw_preview(ui, column.rest, board, start.draft.units)
    elif isinstance(start.draft, FileError):
        ui.icon("alert", column.take(76).center, 36)
        fault = start.draft.faults[0]
        where = f"Line {fault.line}: " if fault.line else ""
        ui.paragraph(where + fault.cause, column.rest, theme.NOTE.colored(palette.TEXT), CENTER)
