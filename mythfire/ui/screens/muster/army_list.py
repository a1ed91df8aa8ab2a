"""The saved and the shipped armies: pick, rename or delete one."""

from collections.abc import Callable
from functools import partial
from itertools import chain, groupby
from pathlib import Path

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.rules.armies import cost_of
from mythfire.common.words import by_line, counted, shortened
from mythfire.files.catalog import CatalogEntry, LazyCatalog, catalog
from mythfire.files.errors import FileError
from mythfire.files.formats.army import StoredArmy, open_army
from mythfire.files.formats.tables import OfferedTables, Precedence
from mythfire.files.sharing.packing import parcel_of_file
from mythfire.files.storage.folders import Folder, FolderWatcher
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, centered, cut_left, cut_right, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.chrome import page
from mythfire.ui.parts.dialogs import NamePrompt
from mythfire.ui.parts.file_actions import Trash, show_folder, try_or_inform
from mythfire.ui.parts.file_rows import faulty_row
from mythfire.ui.parts.line_up import draw_line_up
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.parts.sharing.exporting import export_button
from mythfire.ui.parts.tables.picker import TablesPicker
from mythfire.ui.screens.muster.army_files import rename_army, secret_armies

_GROUPS = ("Your secret until the reveal", "Your own", "Ready-made")
_ROW, _MARGIN = 64, 14
_MOST_LETTERS = 600


class ArmyListScreen(Screen):
    def __init__(
        self,
        app: App,
        tables: Tables | None,
        side: Side,
        verb: str,
        pick: Callable[[Path], object],
        *,
        points: int | None = None,
        create: Action | None = None,
        vault: Path | None = None,
    ) -> None:
        """Armies nearest to `points` come first. Those in `vault` are listed before the rest.

        Without `tables`, the player chooses them here.
        """
        super().__init__(app)
        self._tables, self._side, self._points = tables or TablesPicker(app, self.on_show), side, points
        self._verb, self._pick, self._create = verb, pick, create
        self._trash = Trash(app, self.on_show)
        self._vault, self._watch = vault, FolderWatcher(Folder.ARMIES)

    @property
    def tables(self) -> Tables:
        return self._tables if isinstance(self._tables, Tables) else self._tables.chosen.tables

    def on_show(self) -> None:
        self._listing = LazyCatalog(chain(secret_armies(self._vault), catalog(Folder.ARMIES, open_army)))
        self._listing.work()
        self._changes: dict[Path, str] = {}

    def update(self, seconds: float) -> bool:
        if has_news := self._watch.has_news(self.app.router.now):
            self.on_show()
        has_news |= isinstance(self._tables, TablesPicker) and self._tables.update()
        return self._listing.work() or has_news

    def draw(self, ui: Canvas) -> None:
        column = page(ui, "Armies", self.app.pop, width=1160)
        if isinstance(self._tables, TablesPicker):
            self._tables.draw_in_bar(ui)
            self._tables.draw_fault(ui, column)
        rest, folder = cut_right(column.take(theme.BUTTON, 12), 160, 8)
        if self._create:
            button(ui, cut_left(rest, 200)[0], "New army", self._create, "N", ButtonStyle.MAIN, icon="plus")
        self._trash.draw_undo(ui, cut_right(rest, 170)[1])
        button(ui, folder, "Show the folder", partial(show_folder, self.app, Folder.ARMIES.path))
        with scrolled(ui, "Armies", column.rest) as rows:
            for group, items in groupby(sorted(self._listing.items, key=self._rank), self._group):
                heading(ui, rows, _GROUPS[group])
                for item in items:
                    self._draw_row(ui, rows, item)

    def _group(self, item: CatalogEntry[StoredArmy]) -> int:
        return 0 if item.path.parent == self._vault else 1 if item.is_own else 2

    def _rank(self, item: CatalogEntry[StoredArmy]) -> tuple[int, int]:
        points = 0 if isinstance(item.content, FileError) else item.content.points
        return self._group(item), abs(points - (self._points or 0))

    def _draw_row(self, ui: Canvas, rows: Column, item: CatalogEntry[StoredArmy]) -> None:
        stored, changes = item.content, self._changes_text(item)
        changes_height = ui.height_of(changes, theme.SMALL, rows.width - 2 * _MARGIN) + 8 if changes else 0
        row = rows.take(_ROW + changes_height, 6)
        rest, buttons = cut_right(FRect(row.topleft, (row.width, _ROW)), 352)
        key = f"secret/{item.path.name}" if item.path.parent == self._vault else item.key
        three, send = cut_right(centered(buttons.center, 328, 36), 36, 6)
        cells = split(three, 3, 6)

        def command(cell: FRect, label: str, action: Action, look: ButtonStyle = ButtonStyle.PLAIN) -> None:
            button(ui, cell, label, action, look=look, name=f"{label} {key}")

        if isinstance(stored, FileError):
            faulty_row(ui, self.app, row, item)
        else:
            ui.box(row, radius=8)
            self._draw_army(ui, inset(rest, _MARGIN, 0), stored)
            if changes:
                ui.paragraph(
                    changes, inset(FRect(rest.bottomleft, (row.width, changes_height)), _MARGIN, 0), theme.SMALL
                )
            command(cells[0 if item.is_own else 2], self._verb, partial(self._pick, item.path), ButtonStyle.ACCENT)
            pack = partial(parcel_of_file, item.path, OfferedTables("", self.tables, Precedence.UNNAMED))
            export_button(ui, self.app, send, pack, key=key, label="")
            if item.is_own:
                command(cells[1], "Rename", partial(self._ask_to_rename, item.path, stored))
        if item.is_own:
            command(cells[2], "Delete", partial(self._trash.delete, item.path), ButtonStyle.RISKY)

    def _tables_for(self, stored: StoredArmy) -> Tables:
        """Outside a muster, an army keeps the house rules that came with it."""
        return stored.tables if stored.tables and isinstance(self._tables, TablesPicker) else self.tables

    def _changes_text(self, item: CatalogEntry[StoredArmy]) -> str:
        """Kept, since every frame asks."""
        if item.path not in self._changes and not isinstance(item.content, FileError):
            changes = item.content.changes_under(self._tables_for(item.content))
            sentences = [f"{changes.headline}.", *changes.summary, *changes.details] if changes else []
            self._changes[item.path] = shortened(" ".join(sentences), _MOST_LETTERS)
        return self._changes.get(item.path, "")

    def _draw_army(self, ui: Canvas, area: FRect, stored: StoredArmy) -> None:
        text, line_up = cut_left(area, 330, 12)
        army = stored.under(self._tables_for(stored))
        cost = cost_of(army.creatures)
        spans = [(f"{counted(cost, 'point')} · {counted(len(army.creatures), 'unit')}", theme.NOTE)]
        if cost > (self._points or army.points):
            limit = f"your {self._points}" if self._points else f"its {army.points}"
            spans.append((f" · more than {limit}", theme.NOTE.colored(palette.WARNING)))
        if stored.tables:
            spans.append((" · house rules", theme.NOTE.colored(palette.GOLD)))
        if stored.author:
            spans.append((f" · {by_line(stored.author)}", theme.NOTE))
        ui.fitted_text(stored.name, (text.left, text.centery - 11), theme.NAME, text.width)
        ui.spans(spans, (text.left, text.centery + 13), text.width)
        draw_line_up(ui, inset(line_up, 0, 13), army.creatures, self._side)

    def _ask_to_rename(self, path: Path, stored: StoredArmy) -> None:
        def rename(name: str) -> None:
            try_or_inform(self.app, "It could not be renamed", partial(rename_army, self.app, path, name))
            self.on_show()

        self.app.push(NamePrompt(self.app, "Rename the army", stored.name, "Rename", rename))
