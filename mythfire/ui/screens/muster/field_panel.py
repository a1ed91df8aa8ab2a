"""Choosing the field: a generated one, or a designed map."""

from collections.abc import Callable
from functools import cache, partial

from mythfire.art import palette
from mythfire.battle.model.board import Map
from mythfire.common.words import by_line, counted
from mythfire.files.catalog import CatalogEntry
from mythfire.files.errors import FileError
from mythfire.files.formats.header import author_in
from mythfire.files.formats.muster import Terms
from mythfire.mapgen.field_shape import SIZES
from mythfire.mapgen.themes import THEMES
from mythfire.play.dice import new_seed
from mythfire.play.muster.fields import FieldChoices, suggested_tiles
from mythfire.play.muster.stages import MusterAutosave
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, choices, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, cut_right, grid
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.kit.text.text_field import TextField
from mythfire.ui.kit.text_box import text_box
from mythfire.ui.parts.file_rows import faulty_row, list_row
from mythfire.ui.parts.screen import App

_DIGITS = 4


class FieldPanel:
    def __init__(self, app: App, autosave: MusterAutosave, change: Callable[..., None]) -> None:
        self._app, self._autosave, self._change = app, autosave, change
        self._by_line = cache(lambda path: by_line(author_in(path)))
        self._number = TextField(str(autosave.terms.field_seed), _DIGITS, self._read_number)

    @property
    def _terms(self) -> Terms:
        return self._autosave.terms

    def draw(self, ui: Canvas, column: Column, fields: FieldChoices, shown: Map) -> None:
        is_designed, suggested = fields.designed(self._terms.map) is not None, suggested_tiles(self._terms)
        title(ui, column, shown.title or "The field")
        tiles, points = len(shown.tiles), max(self._terms.west_points, self._terms.east_points)
        advice = f"{counted(tiles, 'tile')}. For {points} points, {suggested} are suggested."
        prose(ui, column, advice, theme.NOTE.colored(palette.WARNING if tiles < suggested else palette.MUTED), 12)
        labels = {False: "Generated", True: "Designed maps"}
        choices(ui, column.take(theme.BUTTON, 14), "Field", labels, is_designed, partial(self._set_source, fields))
        if is_designed:
            self._draw_maps(ui, column, fields)
        else:
            self._draw_generator(ui, column, fields)

    def _draw_generator(self, ui: Canvas, column: Column, fields: FieldChoices) -> None:
        terms, change = self._terms, self._change
        heading(ui, column, "Country")
        for cell, (key, each) in zip(grid(column, len(THEMES), 2, 34, 5), THEMES.items(), strict=True):
            look = ButtonStyle.ACCENT if key == terms.theme else ButtonStyle.PLAIN
            button(ui, cell, each.title, partial(change, theme=key), look=look)
        column.skip(10)
        heading(ui, column, "Tiles")
        sizes = {size: str(size) for size in SIZES}
        choices(ui, column.take(34, 14), "Tiles", sizes, terms.tiles, lambda size: change(tiles=size))
        switch(ui, column.take(28, 12), "Fair: the same for both sides", terms.fair, lambda on: change(fair=on))
        if fields.has_own_tiles:
            tip = "A field’s number then brings it back only while your tiles stay the same."
            switch(ui, column.take(28, 12), "Use my tiles too", terms.own_tiles, lambda on: change(own_tiles=on), tip)
        label, box = cut_right(column.take(34, 12), 100)
        ui.text("Field number", label.midleft)
        text_box(ui, box, "Field number", self._number, str(terms.field_seed))
        button(ui, column.take(theme.BUTTON), "Another field", self._roll, "R", icon="redo")

    def _draw_maps(self, ui: Canvas, column: Column, fields: FieldChoices) -> None:
        sizes = [len(item.content.tiles) for item in fields.maps.items if isinstance(item.content, Map)]
        suggested = min((size for size in sizes if size >= suggested_tiles(self._terms)), default=None)
        with scrolled(ui, "Maps", column.rest) as rows:
            for item in self._best_first(fields):
                row = rows.take(48)
                if isinstance(item.content, FileError):
                    faulty_row(ui, self._app, row, item)
                    continue
                tiles, pick = len(item.content.tiles), partial(self._change, map=item.key)
                note = counted(tiles, "tile") + (f" · {self._by_line(item.path) or 'your own'}" if item.is_own else "")
                tag = "Suggested size" * (tiles == suggested)
                name = item.content.title or item.name
                list_row(ui, row, name, note, tag, pick, key=item.key, chosen=item.key == self._terms.map)

    def _best_first(self, fields: FieldChoices) -> list[CatalogEntry[Map]]:
        def rank(item: CatalogEntry[Map]) -> tuple[bool, bool, int]:
            spare = len(item.content.tiles) - suggested_tiles(self._terms) if isinstance(item.content, Map) else 0
            return not item.is_own, spare < 0, abs(spare)

        return sorted(fields.maps.items, key=rank)

    def _set_source(self, fields: FieldChoices, is_designed: bool) -> None:
        if is_designed:
            fields.maps.finish()
        sound = (item.key for item in self._best_first(fields) if isinstance(item.content, Map))
        self._change(map=next(sound, "") if is_designed else "")

    def _roll(self) -> None:
        self._number.all_selected = True
        self._number.type(str(new_seed() % 10**_DIGITS))

    def _read_number(self, typed: str) -> None:
        digits = self._number.text = "".join(filter(str.isdecimal, typed))
        self._number.put_caret(self._number.caret - len(typed) + len(digits))
        if digits and int(digits) != self._terms.field_seed:
            self._change(field_seed=int(digits))
