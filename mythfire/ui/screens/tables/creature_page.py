"""All of one creature but its attacks: its name, looks, numbers and traits."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Size, Trait
from mythfire.common import limits
from mythfire.files.formats.tables import BOUNDS
from mythfire.play import tables_edits as edits
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, choices
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, cut_left, cut_right, grid, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.kit.text.text_field import TextField
from mythfire.ui.kit.text_box import text_area
from mythfire.ui.parts.unit_card import portrait
from mythfire.ui.screens.tables.attack_cards import draw_attacks
from mythfire.ui.screens.tables.dialogs import ask_for_name, draw_kinds_field
from mythfire.ui.screens.tables.fields import FIELD_HEIGHT, flag_field, labeled_field, number_field
from mythfire.ui.screens.tables.workspace import TablesWorkspace

_NUMBERS = {"cost": "Cost", "defense": "Defense", "leads": "Leads within", "walk": "Walks", "fly": "Flies"}
_TRAITS = {
    Trait.MAN_TYPE: ("Man-type", "Terror drives it back a hex more (S7)."),
    Trait.HERO: ("Hero", "It has the better of two dice, and lets its side pray (S1, S2)."),
    Trait.SELF_DIRECTED: ("Independent", "It needs no leader (L1)."),
    Trait.FIGHTS_MOUNTED: ("Fights mounted", "It attacks from the saddle (C1)."),
    Trait.WAX_WINGS: ("Wax wings", "Once landed, it never flies again (M2)."),
    Trait.STEADFAST: ("Stubborn", "It ignores a retreat of 1 (S6)."),
}
_DROP_ADVICE = "For a picture, drop an SVG or a PNG on this window."


class CreaturePage:
    def __init__(self, workspace: TablesWorkspace) -> None:
        self._workspace = workspace
        self._description = self._field_for("")

    def draw(self, ui: Canvas, column: Column) -> None:
        workspace = self._workspace
        creature = workspace.creature
        standard = edits.standard_creature(workspace.tables, creature.kind)
        self._draw_headline(ui, column.take(36, 10), creature, standard)
        with scrolled(ui, "Creature", column.rest) as rows:
            self._draw_looks(ui, rows.take(118, 12), creature)
            self._draw_numbers(ui, rows, creature, standard)
            self._draw_traits(ui, rows, creature, standard)
            draw_attacks(ui, rows, workspace, standard)

    def _set(self, key: str, value: Any) -> None:
        creature = self._workspace.creature
        self._workspace.put(replace(creature, **{key: value}), f"{creature.kind} {key}" * (key == "description"))

    def _draw_headline(self, ui: Canvas, row: FRect, creature: Creature, standard: Creature | None) -> None:
        workspace = self._workspace
        words, buttons = cut_right(row, 290, 12)
        ui.fitted_text(creature.name, words.midleft, theme.TITLE.sized(30), words.width)
        first, copy, remove = split(buttons, 3, 6)
        if standard:
            as_it_is = creature == standard and "It is as in the standard tables."
            reset = partial(workspace.put, standard)
            button(ui, first, "Reset", reset, icon="undo", why_not=as_it_is, tip="Back to the standard")
        else:
            button(ui, first, "Rename", self._asking(f"Rename the {creature.name}", "Rename", self._rename))
        add_copy = self._asking(
            f"Copy the {creature.name}", "Copy", lambda kind: workspace.put(replace(creature, kind=kind))
        )
        button(ui, copy, "Copy", add_copy, tip="A new creature with these numbers")
        button(ui, remove, "Remove", self._remove, look=ButtonStyle.RISKY)

    def _asking(self, headline: str, yes: str, accept: Callable[[str], object]) -> Action:
        return partial(ask_for_name, self._workspace.app, headline, yes, self._workspace.tables.creatures, accept)

    def _rename(self, kind: str) -> None:
        workspace = self._workspace
        workspace.apply(edits.renamed(workspace.tables, workspace.creature.kind, kind))
        workspace.kind = kind

    def _remove(self) -> None:
        self._workspace.apply(edits.without_creature(self._workspace.tables, self._workspace.creature.kind))

    def _draw_looks(self, ui: Canvas, area: FRect, creature: Creature) -> None:
        picture, rest = cut_left(area, area.height, 14)
        portrait(ui, picture, creature, Side.WEST, band=11)
        column = Column(rest)
        advice = column.take_bottom(28, 6)
        if creature.picture:
            advice, remove = cut_right(advice, 130, 8)
            button(ui, remove, "Remove picture", partial(self._set, "picture", None))
        ui.fitted_text(
            "Drop another to replace it." if creature.picture else _DROP_ADVICE,
            advice.midleft,
            theme.SMALL,
            advice.width,
        )
        if self._description.text != creature.description:
            self._description = self._field_for(creature.description)
        text_area(ui, column.rest, "Description", self._description, "A description, for its card")

    def _field_for(self, text: str) -> TextField:
        return TextField(text, limits.DESCRIPTION, partial(self._set, "description"))

    def _draw_numbers(self, ui: Canvas, rows: Column, creature: Creature, standard: Creature | None) -> None:
        *cells, last = grid(rows, len(_NUMBERS) + 1, 3, FIELD_HEIGHT, 16)
        for cell, (key, label) in zip(cells, _NUMBERS.items(), strict=True):
            was = getattr(standard, key, None)
            number_field(ui, cell, label, getattr(creature, key), was, BOUNDS[key], partial(self._set, key))
        size = standard.size if standard else creature.size
        back = None if size is creature.size else str(size)
        area = labeled_field(ui, last, "Size", "Size", back, partial(self._set, "size", size))
        choices(ui, area, "Size", {each: each.title() for each in Size}, creature.size, partial(self._set, "size"))

    def _draw_traits(self, ui: Canvas, rows: Column, creature: Creature, standard: Creature | None) -> None:
        heading(ui, rows, "Traits")
        for cell, (trait, (label, tip)) in zip(grid(rows, len(_TRAITS), 3, 26, 6), _TRAITS.items(), strict=True):
            was = trait in standard.traits if standard else None
            flag_field(ui, cell, f"Trait: {label}", trait in creature.traits, was, partial(self._turn, trait), tip)
        was_carried = standard.carries if standard else None
        put = partial(self._set, "carries")
        draw_kinds_field(ui, rows.take(32, 14), self._workspace, "Carries", creature.carries, was_carried, put)

    def _turn(self, trait: Trait, _is_on: bool) -> None:
        self._set("traits", self._workspace.creature.traits ^ {trait})
