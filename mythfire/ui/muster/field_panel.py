"""Choosing the field: a generated one, or a designed map."""

from collections.abc import Callable
from functools import partial

from mythfire.ai.fields import SIZES, THEMES
from mythfire.files.catalog import Listed
from mythfire.files.faults import FileError
from mythfire.files.muster_file import Terms
from mythfire.rules.tiles import Map
from mythfire.rules.words import counted
from mythfire.ui.app import App
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button, choices, stepper, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, cut_right, grid
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.muster.fields import Fields, suggested_tiles
from mythfire.ui.parts.listing import faulty_row, list_row
from mythfire.ui.routes import new_seed

_FIELD_NUMBERS = 10_000


class FieldPanel:
    def __init__(self, app: App, fields: Fields, terms: Terms, shown: Map, change: Callable[..., None]) -> None:
        self._app, self._fields, self._terms, self._shown, self._change = app, fields, terms, shown, change
        self._suggested = suggested_tiles(terms)

    def draw(self, ui: Canvas, column: Column) -> None:
        is_designed = self._fields.designed(self._terms.map) is not None
        title(ui, column, self._shown.title or "The field")
        tiles, points = len(self._shown.tiles), max(self._terms.west_points, self._terms.east_points)
        advice = f"{counted(tiles, 'tile')}. For {points} points, {self._suggested} are suggested."
        prose(ui, column, advice, theme.NOTE.colored(theme.WARNING if tiles < self._suggested else theme.MUTED), 12)
        labels = {False: "Generated", True: "Designed maps"}
        choices(ui, column.take(theme.BUTTON, 14), "Field", labels, is_designed, self._set_source)
        if is_designed:
            self._draw_maps(ui, column)
        else:
            self._draw_generator(ui, column)

    def _draw_generator(self, ui: Canvas, column: Column) -> None:
        terms, change = self._terms, self._change
        heading(ui, column, "Country")
        for cell, (key, each) in zip(grid(column, len(THEMES), 2, 34, 5), THEMES.items(), strict=True):
            button(
                ui, cell, each.title, partial(change, theme=key), look=Look.ACCENT if key == terms.theme else Look.PLAIN
            )
        column.skip(10)
        heading(ui, column, "Tiles")
        sizes = {size: str(size) for size in SIZES}
        choices(ui, column.take(34, 14), "Tiles", sizes, terms.tiles, lambda size: change(tiles=size))
        switch(ui, column.take(28, 12), "Fair: the same for both sides", terms.fair, lambda on: change(fair=on))
        label, control = cut_right(column.take(34, 12), 160)
        ui.text("Field number", label.midleft)
        stepper(ui, control, "Field number", str(terms.field_seed), lambda by: self._number(terms.field_seed + by))
        button(ui, column.take(theme.BUTTON), "Another field", lambda: self._number(new_seed()), "R", icon="redo")

    def _draw_maps(self, ui: Canvas, column: Column) -> None:
        with scrolled(ui, "Maps", column.rest) as rows:
            for item in self._best_first():
                row = rows.take(50, 5)
                if isinstance(item.content, FileError):
                    faulty_row(ui, self._app, row, item)
                    continue
                tiles, pick = len(item.content.tiles), partial(self._change, map=item.key)
                note, tag = (
                    counted(tiles, "tile") + " · your own" * item.is_own,
                    "Suggested size" * (tiles == self._suggested),
                )
                name = item.content.title or item.name
                list_row(ui, row, name, note, tag, pick, key=item.key, chosen=item.key == self._terms.map)

    def _best_first(self) -> list[Listed[Map]]:
        def rank(item: Listed[Map]) -> tuple[bool, int]:
            return not item.is_own, abs(len(item.content.tiles) - self._suggested) if isinstance(
                item.content, Map
            ) else 0

        return sorted(self._fields.maps.items, key=rank)

    def _set_source(self, is_designed: bool) -> None:
        while is_designed and self._fields.maps.work():
            pass
        sound = (item.key for item in self._best_first() if isinstance(item.content, Map))
        self._change(map=next(sound, "") if is_designed else "")

    def _number(self, seed: int) -> None:
        self._change(field_seed=seed % _FIELD_NUMBERS)
