"""The tiles to choose from, and the one in hand."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.tables import Tables
from mythfire.files.storage.folders import Folder
from mythfire.geometry.hexes import COMPASS
from mythfire.geometry.tiles import LaidTile
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, cut_left, grid, inset, split
from mythfire.ui.kit.scrolling import arrows_among, scrolled
from mythfire.ui.parts.file_rows import faulty_row
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.editor.tile_choices import FILTERS, TileChoice, read_tile_choices, thumbnail

_LIST = "tiles"


class TilePalette:
    def __init__(self, app: App, tables: Tables, spare: LaidTile, on_choice: Callable[[], object]) -> None:
        """`spare` is taken in hand if no tile's file can be used with these tables."""
        self.tables = tables
        self._app, self._on_choice = app, on_choice
        self._sheets, self._unreadable = read_tile_choices(tables)
        self._filter = "All"
        self.in_hand = self._sheets[0] if self._sheets else TileChoice(spare.tile)
        self.facing = 0

    def read_again(self) -> None:
        was_filed, held = self.in_hand in self._sheets, (self.in_hand.tile.name, self.in_hand.is_own)
        self._sheets, self._unreadable = read_tile_choices(self.tables)
        if was_filed:
            self.in_hand = next((each for each in self._sheets if (each.tile.name, each.is_own) == held), self.in_hand)

    def pick_up(self, laid: LaidTile) -> None:
        self._choose(next((sheet for sheet in self._sheets if sheet.tile == laid.tile), None) or TileChoice(laid.tile))
        self.facing = laid.facing

    def draw(self, ui: Canvas, column: Column, laid: Iterable[LaidTile]) -> None:
        self._draw_hand(ui, column.take(88, 10))
        for cell, name in zip(grid(column, len(FILTERS), 5, 28, 4), FILTERS, strict=True):
            look = ButtonStyle.ACCENT if name == self._filter else ButtonStyle.PLAIN
            button(ui, cell, name, partial(self._show, ui, name), look=look, name=f"Show: {name}")
        column.skip(6)
        sheets = list(filter(FILTERS[self._filter], self._with_those_of(laid)))
        with scrolled(ui, _LIST, column.rest) as rows:
            for each in self._unreadable if self._filter in ("All", "Yours") else ():
                faulty_row(ui, self._app, rows.take(50, 6), each)
            cells = grid(rows, len(sheets), 3, 110, 6)
            for cell, sheet in zip(cells, sheets, strict=True):
                self._draw_sheet(ui, cell, sheet)
            arrows_among(ui, dict(zip(map(_card_id, sheets), cells, strict=True)), 3)
            if self._filter == "Yours":
                prose(ui, rows, f"Tile files that you put in {Folder.TILES.path} are listed here.")

    def _with_those_of(self, laid: Iterable[LaidTile]) -> list[TileChoice]:
        """A map from elsewhere may hold tiles that have no file here."""
        filed = {sheet.tile.name for sheet in self._sheets}
        brought = {each.tile.name: TileChoice(each.tile, is_own=True) for each in laid if each.tile.name not in filed}
        return [*brought.values(), *self._sheets]

    def _draw_hand(self, ui: Canvas, area: FRect) -> None:
        ui.box(area, radius=8)
        picture, rest = cut_left(inset(area, 8), 88, 10)
        ui.image(thumbnail(self.in_hand, self.facing, ui.px(picture.height)), picture.center)
        column = Column(rest)
        ui.fitted_text(self.in_hand.title, column.take(32, 4).midleft, theme.NAME, rest.width)
        left, right = split(column.take(32), [2, 5], 4)
        back = partial(self._turn, -1)
        button(ui, left, "", back, "Shift+R", icon="undo", name="Rotate back", tip="Rotate the other way")
        button(ui, right, "Rotate", partial(self._turn, 1), "R", icon="redo", tip="Turn the tile in hand")

    def _draw_sheet(self, ui: Canvas, cell: FRect, sheet: TileChoice) -> None:
        card(ui, cell, _card_id(sheet), partial(self._choose, sheet), chosen=sheet.tile == self.in_hand.tile)
        if ui.shows(cell):
            ui.image(thumbnail(sheet, 0, ui.px(76)), (cell.centerx, cell.top + 46))
            style = theme.SMALL.colored(palette.GOLD if sheet.is_own else palette.TEXT)
            ui.fitted_text(sheet.title, (cell.centerx, cell.bottom - 14), style, cell.width - 8, CENTER)

    def _choose(self, sheet: TileChoice) -> None:
        self.in_hand, self.facing = sheet, 0
        self._on_choice()

    def _turn(self, sixths: int) -> None:
        self.facing = (self.facing + sixths) % len(COMPASS)
        self._on_choice()

    def _show(self, ui: Canvas, name: str) -> None:
        self._filter = name
        ui.scrolls.pop(_LIST, None)


def _card_id(sheet: TileChoice) -> str:
    return f"{'Own tile' if sheet.is_own else 'Tile'}: {sheet.title}"
