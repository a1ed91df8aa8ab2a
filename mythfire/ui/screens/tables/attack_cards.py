"""A creature's attacks, a card for each."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.tables import Creature, Size, Weapon
from mythfire.common import limits
from mythfire.files.formats.tables import BOUNDS
from mythfire.play import tables_edits as edits
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, cut_right, grid, inset, split
from mythfire.ui.screens.tables.dialogs import ask_for_name, draw_kinds_field
from mythfire.ui.screens.tables.fields import FIELD_HEIGHT, flag_field, number_field, way_back
from mythfire.ui.screens.tables.workspace import TablesWorkspace

_FLAGS = {
    "air": ("Hits fliers", "It can attack a unit in the air (C2)."),
    "from_air": ("From the air", "It can be made while flying (C1)."),
    "spread": ("Several targets", "One attack can take several targets (C5)."),
    "fire": ("Fire", "It burns every enemy in the hex (S3)."),
    "fear": ("Terror", "It drives man-types back a hex more (S7)."),
}
_ACROSS, _PADDING, _GAP, _FLAG_HEIGHT, _ROW = 4, 14, 10, 22, 30


def draw_attacks(ui: Canvas, rows: Column, workspace: TablesWorkspace, standard: Creature | None) -> None:
    creature, row = workspace.creature, rows.take(22, 6)
    if standard and standard.attacks != creature.attacks:
        row = way_back(ui, row, "the attacks", "", partial(workspace.put, replace(creature, attacks=standard.attacks)))
    heading(ui, Column(row), "Attacks")
    for at, weapon in enumerate(creature.attacks):
        known = {each.name: each for each in standard.attacks} if standard else {}
        _AttackCard(workspace, at, known.get(weapon.name) or known.get("" if at == 0 else weapon.name)).draw(ui, rows)
    too_many = len(creature.attacks) >= limits.ATTACKS and f"A creature has at most {limits.ATTACKS} attacks."
    button(
        ui,
        rows.take(34),
        "Add an attack",
        lambda: workspace.put(edits.with_another_attack(creature)),
        icon="plus",
        why_not=too_many,
    )


class _AttackCard:
    def __init__(self, workspace: TablesWorkspace, at: int, standard: Weapon | None) -> None:
        self._workspace, self._at, self._standard = workspace, at, standard
        self._weapon, self._name = workspace.creature.attacks[at], f"Attack {at + 1}"

    def draw(self, ui: Canvas, rows: Column) -> None:
        has_more = self._weapon.count > 1 or self._weapon.fire
        heights = [_ROW, FIELD_HEIGHT, *[FIELD_HEIGHT] * has_more, _FLAG_HEIGHT, _FLAG_HEIGHT, _ROW]
        area = rows.take(sum(heights) + _GAP * (len(heights) - 1) + 2 * _PADDING)
        ui.box(area, palette.PANEL, palette.LINE, radius=8)
        column = Column(inset(area, _PADDING))
        self._draw_headline(ui, column.take(_ROW, _GAP))
        self._draw_numbers(ui, split(column.take(FIELD_HEIGHT, _GAP), _ACROSS, _GAP))
        if has_more:
            self._draw_heads_and_fire(ui, split(column.take(FIELD_HEIGHT, _GAP), _ACROSS, _GAP))
        self._draw_flags(ui, grid(column, len(_FLAGS) + len(Size), _ACROSS, _FLAG_HEIGHT, _GAP))
        spares, was = self._weapon.spares, self._standard.spares if self._standard else None
        name, put = f"{self._name}: Spares", partial(self._set, "spares")
        draw_kinds_field(ui, column.take(_ROW), self._workspace, name, spares, was, put)

    def _set(self, key: str, value: Any) -> None:
        self._workspace.put(edits.with_attack_changed(self._workspace.creature, self._at, **{key: value}))

    def _draw_headline(self, ui: Canvas, row: FRect) -> None:
        workspace, creature = self._workspace, self._workspace.creature
        words, buttons = cut_right(row, 170, 8)
        ui.fitted_text(self._weapon.name.title() or "Its attack", words.midleft, theme.NAME, words.width)
        rename, remove = split(buttons, 2, 6)
        if self._weapon.name:
            taken = [weapon.name for weapon in creature.attacks]
            ask = partial(ask_for_name, workspace.app, "Name the attack", "Rename", taken, partial(self._set, "name"))
            button(ui, rename, "Rename", ask, name=f"{self._name}: Rename")
        drop = partial(workspace.put, edits.without_attack(creature, self._at))
        button(ui, remove, "Remove", drop, look=ButtonStyle.RISKY, name=f"{self._name}: Remove")

    def _number(self, ui: Canvas, cell: FRect, label: str, key: str) -> None:
        value, was = getattr(self._weapon, key), getattr(self._standard, key, None)
        number_field(ui, cell, f"{self._name}: {label}", value, was, BOUNDS[key], partial(self._set, key))

    def _draw_numbers(self, ui: Canvas, cells: list[FRect]) -> None:
        self._number(ui, cells[0], "Strength", "strength")
        for end, label in enumerate(("Nearest", "Farthest")):
            value, was = self._weapon.range[end], self._standard.range[end] if self._standard else None
            put = partial(self._set_range, end)
            number_field(ui, cells[1 + end], f"{self._name}: {label}", value, was, BOUNDS["range"], put)
        self._number(ui, cells[3], "Heads", "count")

    def _set_range(self, end: int, hexes: float) -> None:
        self._set("range", tuple(hexes if at == end else each for at, each in enumerate(self._weapon.range)))

    def _draw_heads_and_fire(self, ui: Canvas, cells: list[FRect]) -> None:
        weapon, standard = self._weapon, self._standard
        if weapon.fire:
            self._number(ui, cells[0], "Next hex", "beyond")
        for cell, size in zip(cells[1:], Size, strict=True) if weapon.count > 1 else ():
            was = min(weapon.count, standard.most_on.get(size, weapon.count)) if standard else None
            bounds, put = BOUNDS["count"]._replace(high=weapon.count), partial(self._set_most, size)
            number_field(ui, cell, f"{self._name}: Heads on a {size}", weapon.most_against(size), was, bounds, put)

    def _set_most(self, size: Size, heads: float) -> None:
        self._set("most_on", {**self._weapon.most_on, size: heads})

    def _draw_flags(self, ui: Canvas, cells: list[FRect]) -> None:
        weapon, standard = self._weapon, self._standard
        for cell, (key, (label, tip)) in zip(cells, _FLAGS.items(), strict=False):
            was = getattr(standard, key, None)
            flag_field(ui, cell, f"{self._name}: {label}", getattr(weapon, key), was, partial(self._set, key), tip)
        for cell, size in zip(cells[len(_FLAGS) :], Size, strict=True):
            name, tip = f"{self._name}: Takes {size}", f"It can attack a {size} creature (C2)."
            was = size in standard.sizes if standard else None
            flag_field(ui, cell, name, size in weapon.sizes, was, partial(self._take, size), tip)

    def _take(self, size: Size, is_on: bool) -> None:
        if sizes := tuple(each for each in Size if (is_on if each is size else each in self._weapon.sizes)):
            self._set("sizes", sizes)
        else:
            self._workspace.app.messages.complain("An attack must take creatures of some size.")
