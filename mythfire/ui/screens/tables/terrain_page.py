"""The terrain table, a row for each kind."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.tables import Terrain
from mythfire.files.formats.tables import BOUNDS, standard_tables
from mythfire.geometry.tiles import CLEAR
from mythfire.play.tables_edits import with_terrain, without_terrain
from mythfire.ui.board.terrain.stills import terrain_swatch
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, cut_left, cut_right, inset, split
from mythfire.ui.kit.scrolling import keep_in_view, scrolled
from mythfire.ui.screens.tables.dialogs import ask_for_name
from mythfire.ui.screens.tables.fields import FIELD_HEIGHT, flag_field, number_field, way_back
from mythfire.ui.screens.tables.workspace import TablesWorkspace

_ADVICE = "Cost: to enter on the ground. Shift: in columns, for an attack on it. Cover: added to the die."


class TerrainPage:
    def __init__(self, workspace: TablesWorkspace) -> None:
        self._workspace, self._added = workspace, ""

    def draw(self, ui: Canvas, column: Column) -> None:
        workspace, standard = self._workspace, standard_tables().terrain
        terrain = workspace.tables.terrain
        words, buttons = cut_right(column.take(36, 6), 240)
        ui.text("The terrain", words.midleft, theme.TITLE.sized(30))
        add, reset = cut_right(buttons, 96, 6)
        ask = partial(ask_for_name, workspace.app, "A new terrain", "Add", terrain, self._add)
        button(ui, add, "New terrain", ask, icon="plus")
        as_it_is = terrain == standard and "It is as in the standard tables."
        put_back = partial(workspace.apply, replace(workspace.tables, terrain=standard))
        button(ui, reset, "Reset", put_back, icon="undo", why_not=as_it_is, tip="Back to the standard")
        prose(ui, column, _ADVICE)
        with scrolled(ui, "Terrain", column.rest) as rows:
            for name, each in terrain.items():
                row = rows.take(FIELD_HEIGHT + 16, 5)
                self._draw_row(ui, row, each, standard.get(name))
                if name == self._added:
                    keep_in_view(ui, name, row)

    def _add(self, name: str) -> None:
        self._added = name
        self._put(Terrain(name, cost=1))

    def _put(self, terrain: Terrain) -> None:
        self._workspace.apply(with_terrain(self._workspace.tables, terrain))

    def _set(self, terrain: Terrain, key: str, value: Any) -> None:
        self._put(replace(terrain, **{key: value}))

    def _draw_row(self, ui: Canvas, row: FRect, terrain: Terrain, standard: Terrain | None) -> None:
        workspace, name = self._workspace, terrain.name.title()
        ui.box(row, palette.PANEL, radius=8)
        swatch, rest = cut_left(inset(row, 8), 56, 8)
        if ui.shows(row):
            ui.image(terrain_swatch(terrain.name, ui.px(46)), swatch.center)
        about, cost, shift, cover = split(rest, [1.3, 1, 1, 1], 12)
        lines = Column(about)
        headline = lines.take(26, 4)
        if standard is None:
            headline, remove = cut_right(headline, 26, 4)
            drop = partial(workspace.apply, without_terrain(workspace.tables, terrain.name))
            icon_button(ui, remove, "cross", f"Remove {name}", drop)
        elif standard != terrain:
            headline = way_back(ui, inset(headline, 0, 3), name, "", partial(self._put, standard))
        style = theme.NAME if standard == terrain else theme.NAME.colored(palette.GOLD)
        ui.fitted_text(name, headline.midleft, style, headline.width)
        if terrain.name != CLEAR:
            open_cost, was_barred = (standard and standard.cost) or 1, standard.cost is None if standard else None
            flag_field(
                ui,
                lines.rest,
                f"{name}: Impassable",
                terrain.cost is None,
                was_barred,
                lambda is_on: self._set(terrain, "cost", None if is_on else open_cost),
                "Only fliers and roads cross it (B4).",
            )
        for cell, key, bounds in ((cost, "cost", "going"), (shift, "shift", "shift"), (cover, "cover", "shift")):
            if (value := getattr(terrain, key)) is not None:
                was, put = getattr(standard, key, None), partial(self._set, terrain, key)
                number_field(ui, cell, f"{name}: {key.title()}", value, was, BOUNDS[bounds], put)
