"""The right panel once a target is picked: who attacks it, and at what chances."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.events import Rolled
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.odds import is_distant, is_safe
from mythfire.battle.rules.targeting import AttackPart
from mythfire.battle.text.unit_names import names_of
from mythfire.common.words import number
from mythfire.geometry.hexes import distance, hex_name
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, choices, tick_box
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.labels import notice, pill, prose, title
from mythfire.ui.kit.layout import Column, centered, cut_left, grid, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs.dialog import Answer, PopUp
from mythfire.ui.parts.odds import draw_possible_results, draw_sum
from mythfire.ui.parts.unit_card import side_style, unit_row
from mythfire.ui.screens.battle.phases.attack_selection import AttackForecast, AttackSelection
from mythfire.ui.screens.battle.phases.phase_view import PhaseView
from mythfire.ui.screens.battle.phases.prayer_dialog import PrayerDialog, prayer_choices
from mythfire.ui.screens.battle.phases.target_list import go_to_next_target

_ROW, _TIGHT_ROW = 38, 26
_WAYS_ROW = 32
_ROOM_FOR_CHANCES = 430
"""Under the attackers: a target, the sum and the main roll's results."""
_TICK_ROOM = 25


class AttackPanel:
    def __init__(self, selection: AttackSelection, view: PhaseView) -> None:
        self._selection, self._view, self._position = selection, view, selection.position

    def draw(self, ui: Canvas, column: Column) -> None:
        selection, preview = self._selection, self._selection.preview
        self._draw_buttons(ui, column)
        title(ui, column, f"Attack on the {names_of(selection.targets)}")
        roomy = sum(_ROW + _WAYS_ROW * (len(ways) > 1) for ways in selection.ways.values())
        height = _ROW if roomy <= column.rest.height - _ROOM_FOR_CHANCES else _TIGHT_ROW
        with scrolled(ui, "Attack", column.rest) as rows:
            for unit in selection.ways:
                self._draw_attacker(ui, rows, unit, height)
            for target in selection.targets:
                self._draw_target(ui, rows.take(_ROW, 0), target)
            rows.skip(6)
            self._draw_other_targets(ui, rows)
            if isinstance(preview, Refusal):
                notice(ui, rows, "This attack cannot be made", str(preview))
            elif preview:
                draw_sum(ui, rows, preview.rolls[0], self._position.setup.tables.columns)
                fallen = {each.roll: each.face for each in self._view.context.last_rolls if isinstance(each, Rolled)}
                for roll, results in zip(preview.rolls, preview.results, strict=True):
                    draw_possible_results(ui, rows, roll, results, fallen.get(roll))
                if len(preview.rolls) > 1:
                    prose(ui, rows, "All are rolled at once. A unit takes only its worst result.", theme.SMALL)

    def _draw_buttons(self, ui: Canvas, column: Column) -> None:
        selection, preview, context = self._selection, self._selection.preview, self._view.context
        gods, cancel = split(column.take_bottom(theme.BUTTON), [5, 3])
        is_legal = isinstance(preview, AttackForecast)
        order = preview.order if isinstance(preview, AttackForecast) else None
        roll = column.take_bottom(theme.MAIN_BUTTON)
        button(
            ui, roll, "Roll", self._view.act(lambda: order), "Space", ButtonStyle.MAIN, why_not=not is_legal and preview
        )
        named = prayer_choices(self._position, preview) if isinstance(preview, AttackForecast) else preview
        tip = "Choose the die's face. Once a battle, while your Hero lives."
        if isinstance(preview, AttackForecast) and isinstance(named, list):
            pray = partial(context.app.push, PrayerDialog(context.app, preview, named, context.respond))
            button(ui, gods, "Call on the gods", pray, "G", ButtonStyle.ACCENT, icon="bolt", tip=tip)
        else:
            button(ui, gods, "Call on the gods", lambda: None, "G", icon="bolt", why_not=named)
        button(ui, cancel, "Cancel", selection.cancel, "Esc")
        ui.shortcut("N", "Next target", self._view.act(partial(go_to_next_target, selection, self._view, 1)))
        ui.shortcut("Shift+N", "Previous target", self._view.act(partial(go_to_next_target, selection, self._view, -1)))
        ui.shortcut("S", "Next in hex", self._view.act(selection.aim_at_next_in_stack))

    def _draw_attacker(self, ui: Canvas, rows: Column, unit: Unit, height: float) -> None:
        selection, row = self._selection, rows.take(height, 0)
        part, ways = selection.chosen.get(unit), selection.ways[unit]
        standing = self._standing(unit) if part else self._why_out(unit)
        note, tip = (standing, "") if height == _ROW else ("", standing)
        control = Control(unit.id, row, self._view.act(partial(selection.toggle, unit)), tip=tip)
        if ui.add(control):
            ui.box(row)
        ui.focus_ring(control)
        tick_box(ui, (row.left + 12, row.centery), ticked=part is not None)
        weapon = f"'s {part.weapon.name}" if part and part.weapon.name else ""
        name = self._view.names.of(unit) + weapon, side_style(unit) if part else theme.ROW.colored(palette.MUTED)
        strength = number(part.strength) if part else "", theme.NUMBER.sized(20)
        unit_row(ui, cut_left(row, _TICK_ROOM)[1], unit, name, (note, theme.SMALL), strength, spent=part is None)
        if unit in selection.surplus:
            pill(ui, "Surplus", (row.right - 78, row.centery), palette.WARNING_GROUND, palette.WARNING, palette.WARNING)
        if len(ways) > 1:
            labels = {way: _way_label(way) for way in sorted(ways, key=lambda way: way.heads)}
            choices(ui, cut_left(rows.take(_WAYS_ROW - 4, 4), 32)[1], unit.id, labels, part, selection.choose)

    def _standing(self, unit: Unit) -> str:
        targets = self._selection.targets
        if unit in self._selection.surplus:
            return "Adds no chance"
        if is_distant(unit, targets):
            return f"At range {min(distance(unit.hex, target.hex) for target in targets)}, so it cannot be harmed"
        return "Nothing can strike back at it" if is_safe(self._position, unit, targets) else "Adjacent"

    def _why_out(self, unit: Unit) -> str:
        selection = self._selection
        if unit not in selection.unneeded:
            return "Stays out"
        others = (each.roll for each in selection.plan or () if unit in each.roll.attackers)
        return next((f"Kept for the {names_of(roll.targets)}" for roll in others), "Not needed")

    def _draw_target(self, ui: Canvas, row: FRect, target: Unit) -> None:
        terrain = self._position.board.terrain[target.hex].name
        note = "Defends · in the air" if target.flying else f"Defends · {terrain}", theme.SMALL
        defense = str(target.creature.defense), theme.NUMBER.sized(20)
        unit_row(
            ui, cut_left(row, _TICK_ROOM)[1], target, (self._view.names.of(target), side_style(target)), note, defense
        )
        if len(self._selection.targets) > 1:
            drop = self._view.act(partial(self._selection.drop_target, target))
            cross = centered((row.left + 12, row.centery), 24, 24)
            button(
                ui,
                cross,
                "",
                drop,
                look=ButtonStyle.BARE,
                icon="cross",
                name=f"Drop {target.id}",
                tip="Spare this target",
            )

    def _draw_other_targets(self, ui: Canvas, rows: Column) -> None:
        selection, app = self._selection, self._view.context.app

        def aiming(label: str, targets: list[Unit]) -> Answer:
            return Answer(label, self._view.act(partial(selection.aim_at, targets)))

        instead = [aiming(f"The {unit.name} instead", [unit]) for unit in selection.alternatives()]
        also = [
            aiming(f"Spread to {unit.name} {hex_name(unit.hex)}", [*selection.targets, unit])
            for unit in selection.additions()
        ]
        offers = [
            (instead, "Another in this hex", "A rider and its mount are separate targets."),
            (also, "Spread to another", "Spread the attack: the defenses add up, and all share the result."),
        ]
        offers = [offer for offer in offers if offer[0]]
        for cell, (answers, label, tip) in zip(grid(rows, len(offers), 2, 28, 6), offers, strict=True):
            if len(answers) == 1 and answers[0].action:
                button(ui, cell, answers[0].label, answers[0].action, tip=tip)
            else:
                button(ui, cell, label, partial(app.push, PopUp(app, answers)), tip=tip)


def _way_label(way: AttackPart) -> str:
    if way.weapon.name:
        return f"{way.weapon.name.title()} {number(way.strength)}"
    return "1 head" if way.heads == 1 else str(way.heads)
