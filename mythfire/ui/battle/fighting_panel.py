"""The right panel in the combat phase: whom to attack, with whom, and at what chances."""

from functools import partial

from pygame import FRect

from mythfire.battle.model.events import Rolled
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.odds import is_distant, is_safe
from mythfire.battle.rules.targeting import AttackPart
from mythfire.battle.text.chronicle import names_of
from mythfire.common.words import number, signed
from mythfire.geometry.hexes import distance, hex_name
from mythfire.ui.battle.fighting import Fighting, Outlook
from mythfire.ui.battle.intents import Intent
from mythfire.ui.battle.phase_view import PhaseView
from mythfire.ui.battle.prayer_dialog import PrayerDialog, prayer_choices
from mythfire.ui.dialogs import Answer, PopUp
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button, card, choices, tick_box
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.labels import addressed, heading, notice, prose, title
from mythfire.ui.kit.layout import Column, centered, cut_left, grid, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.fates import chance_to_destroy, percent
from mythfire.ui.parts.odds import draw_prospects, draw_sum
from mythfire.ui.parts.unit_row import side_style, unit_row
from mythfire.ui.scene.last_attack import draw_last_attack

_ROW, _TIGHT_ROW = 38, 26
_WAYS_ROW = 32
_ROOM_FOR_CHANCES = 380
"""Under the attackers: a target, the sum and the main roll's results."""
_TICK_ROOM = 25


class FightingPanel:
    def __init__(self, fighting: Fighting, view: PhaseView) -> None:
        self._fighting, self._view, self._position = fighting, view, fighting.position

    def draw_openings(self, ui: Canvas, column: Column) -> None:
        act = self._view.act
        button(ui, column.take_bottom(theme.BUTTON), "Next target", act(partial(self._aim_at_next, 1)), "N")
        ui.shortcut("Shift+N", "Previous target", act(partial(self._aim_at_next, -1)))
        addressed(ui, column, self._view.player, ", attack")
        prose(ui, column, "Click a marked enemy to see the chances. Nothing is rolled until you say so.")
        with scrolled(ui, "Openings", column.rest) as rows:
            draw_last_attack(ui, rows, self._view.table.last_rolls)
            heading(ui, rows, f"Can be attacked · {len(self._fighting.openings)}")
            for enemy, roll in self._fighting.openings.items():
                row = rows.take(46, 5)
                card(ui, row, enemy.id, act(partial(self._aim_at, enemy)), tip=f"With the {names_of(roll.attackers)}")
                prospects = self._fighting.prospects_against(enemy)
                kill, loss = (chance_to_destroy(prospects, side) for side in (enemy.side, enemy.side.enemy))
                note = f"{percent(kill)} to destroy" + f" · {percent(loss)} to lose a unit" * bool(loss), theme.SMALL
                odds = signed(roll.column), theme.NUMBER.sized(20).colored(theme.GOLD)
                unit_row(ui, row, enemy, (f"{enemy.name} at {hex_name(enemy.hex)}", side_style(enemy)), note, odds)

    def draw_attack(self, ui: Canvas, column: Column) -> None:
        fighting, outlook = self._fighting, self._fighting.outlook
        self._draw_buttons(ui, column)
        title(ui, column, f"Attack on the {names_of(fighting.targets)}")
        roomy = sum(_ROW + _WAYS_ROW * (len(ways) > 1) for ways in fighting.ways.values())
        height = _ROW if roomy <= column.rest.height - _ROOM_FOR_CHANCES else _TIGHT_ROW
        with scrolled(ui, "Attack", column.rest) as rows:
            for unit in fighting.ways:
                self._draw_attacker(ui, rows, unit, height)
            for target in fighting.targets:
                self._draw_target(ui, rows.take(_ROW, 0), target)
            rows.skip(6)
            self._draw_other_targets(ui, rows)
            if isinstance(outlook, Refusal):
                notice(ui, rows, "This attack cannot be made", str(outlook))
            elif outlook:
                draw_sum(ui, rows, outlook.rolls[0], self._position.setup.tables.columns)
                fallen = {each.roll: each.face for each in self._view.table.last_rolls if isinstance(each, Rolled)}
                for roll, prospects in zip(outlook.rolls, outlook.prospects, strict=True):
                    draw_prospects(ui, rows, roll, prospects, fallen.get(roll))
                if len(outlook.rolls) > 1:
                    prose(ui, rows, "All are rolled at once. A unit takes only its worst result.", theme.SMALL)

    def _draw_buttons(self, ui: Canvas, column: Column) -> None:
        fighting, outlook, table = self._fighting, self._fighting.outlook, self._view.table
        gods, cancel = split(column.take_bottom(theme.BUTTON), [5, 3])
        is_legal = isinstance(outlook, Outlook)
        order = outlook.order if isinstance(outlook, Outlook) else None
        roll = column.take_bottom(theme.MAIN_BUTTON)
        button(ui, roll, "Roll", self._view.act(lambda: order), "Space", Look.MAIN, why_not=not is_legal and outlook)
        named = prayer_choices(self._position, outlook) if isinstance(outlook, Outlook) else outlook
        tip = "Choose the die's face. Once a battle, while your Hero lives."
        if isinstance(outlook, Outlook) and isinstance(named, list):
            pray = partial(table.app.push, PrayerDialog(table.app, outlook, named, table.respond))
            button(ui, gods, "Call on the gods", pray, "G", Look.ACCENT, icon="bolt", tip=tip)
        else:
            button(ui, gods, "Call on the gods", lambda: None, "G", icon="bolt", why_not=named)
        button(ui, cancel, "Cancel", fighting.cancel, "Esc")
        ui.shortcut("N", "Next target", self._view.act(partial(self._aim_at_next, 1)))
        ui.shortcut("Shift+N", "Previous target", self._view.act(partial(self._aim_at_next, -1)))
        ui.shortcut("S", "Next in hex", self._view.act(fighting.aim_at_next_in_stack))

    def _draw_attacker(self, ui: Canvas, rows: Column, unit: Unit, height: float) -> None:
        fighting, row = self._fighting, rows.take(height, 0)
        blow, ways = fighting.chosen.get(unit), fighting.ways[unit]
        standing = self._standing(unit) if blow else "Stays out"
        note, tip = (standing, "") if height == _ROW else ("", standing)
        control = Control(unit.id, row, self._view.act(partial(fighting.toggle, unit)), tip=tip)
        if ui.add(control):
            ui.box(row)
        ui.focus_ring(control)
        tick_box(ui, (row.left + 12, row.centery), ticked=blow is not None)
        name = (blow.name, side_style(unit)) if blow else (unit.name, theme.ROW.colored(theme.MUTED))
        strength = number(blow.strength) if blow else "", theme.NUMBER.sized(20)
        unit_row(ui, cut_left(row, _TICK_ROOM)[1], unit, name, (note, theme.SMALL), strength, spent=blow is None)
        if len(ways) > 1:
            labels = {way: _way_label(way) for way in sorted(ways, key=lambda way: way.heads)}
            choices(ui, cut_left(rows.take(_WAYS_ROW - 4, 4), 32)[1], unit.id, labels, blow, fighting.choose)

    def _standing(self, unit: Unit) -> str:
        targets = self._fighting.targets
        if is_distant(unit, targets):
            return f"At range {min(distance(unit.hex, target.hex) for target in targets)}, so it cannot be harmed"
        return "Nothing can strike back at it" if is_safe(self._position, unit, targets) else "Adjacent"

    def _draw_target(self, ui: Canvas, row: FRect, target: Unit) -> None:
        terrain = self._position.board.terrain[target.hex].name
        note = "Defends · in the air" if target.flying else f"Defends · {terrain}", theme.SMALL
        defense = str(target.creature.defense), theme.NUMBER.sized(20)
        unit_row(ui, cut_left(row, _TICK_ROOM)[1], target, (target.name, side_style(target)), note, defense)
        if len(self._fighting.targets) > 1:
            drop = self._view.act(partial(self._fighting.drop_target, target))
            cross = centered((row.left + 12, row.centery), 24, 24)
            button(ui, cross, "", drop, look=Look.BARE, icon="cross", name=f"Drop {target.id}", tip="Spare this target")

    def _draw_other_targets(self, ui: Canvas, rows: Column) -> None:
        fighting, app = self._fighting, self._view.table.app

        def aiming(label: str, targets: list[Unit]) -> Answer:
            return Answer(label, self._view.act(partial(fighting.aim_at, targets)))

        instead = [aiming(f"The {unit.name} instead", [unit]) for unit in fighting.alternatives()]
        also = [
            aiming(f"Spread to {unit.name} {hex_name(unit.hex)}", [*fighting.targets, unit])
            for unit in fighting.additions()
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

    def _aim_at(self, enemy: Unit) -> Intent:
        self._view.reveal(enemy.hex)
        return self._fighting.aim_at([enemy])

    def _aim_at_next(self, step: int) -> Intent:
        refusal = self._fighting.aim_at_next(step)
        if self._fighting.targets:
            self._view.reveal(self._fighting.targets[0].hex)
        return refusal


def _way_label(way: AttackPart) -> str:
    if way.weapon.name:
        return f"{way.weapon.name.title()} {number(way.strength)}"
    return "1 head" if way.heads == 1 else str(way.heads)
