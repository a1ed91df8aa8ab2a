"""The right panel in the combat phase: whom to attack, with whom, at what chances, and with what prayer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.events import Rolled
from mythfire.battle.model.orders import Prayer
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.odds import is_distant, is_safe
from mythfire.battle.rules.prayer import named_roll
from mythfire.battle.rules.targeting import AttackPart
from mythfire.battle.text import forecast_words
from mythfire.battle.text.chronicle import names_of
from mythfire.common.words import number, signed
from mythfire.geometry.hexes import distance, hex_name
from mythfire.play.assist.attack_proposal import ProposedAttack
from mythfire.play.assist.attack_sharing import contested, shared_attacks
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card, choices, tick_box
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.labels import addressed, heading, notice, pill, prose, title
from mythfire.ui.kit.layout import Column, centered, cut_left, grid, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs import CANCEL, Answer, Dialog, PopUp
from mythfire.ui.parts.odds import draw_last_attack, draw_possible_results, draw_sum
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.unit_card import side_style, unit_row
from mythfire.ui.screens.battle.phases.attack_selection import AttackForecast, AttackSelection
from mythfire.ui.screens.battle.phases.phase_view import Intent, PhaseView

_ROW, _TIGHT_ROW = 38, 26
_WAYS_ROW = 32
_ROOM_FOR_CHANCES = 430
"""Under the attackers: a target, the sum and the main roll's results."""
_TICK_ROOM = 25


class CombatPanel:
    def __init__(self, selection: AttackSelection, view: PhaseView) -> None:
        self._selection, self._view, self._position = selection, view, selection.position

    def draw_possible_attacks(self, ui: Canvas, column: Column) -> None:
        selection, is_shared = self._selection, self._selection.plan is not None
        if selection.possible_attacks:
            self._draw_picking(ui, column.take_bottom(theme.BUTTON))
        addressed(ui, column, self._view.player, ", attack")
        prose(ui, column, self._advice())
        with scrolled(ui, "Openings", column.rest) as rows:
            draw_last_attack(ui, rows, self._view.context.last_rolls)
            if selection.offered:
                heading(ui, rows, f"{'Shared out' if is_shared else 'Can be attacked'} · {len(selection.offered)}")
            for attack in selection.offered:
                self._draw_offer(ui, rows, attack)

    def _advice(self) -> str:
        selection = self._selection
        if not selection.possible_attacks:
            return "Nothing is left to attack. Until you end the turn, Undo (Z) takes your last choice back."
        if selection.plan is None:
            return "Click a marked enemy to see the chances. Nothing is rolled until you say so."
        if not selection.plan:
            return "No attack that is left is worth its risk. You may still click an enemy and make one."
        return "All of these can be made, and are shared out anew after each roll. Click one to see its chances."

    def _draw_picking(self, ui: Canvas, row: FRect) -> None:
        selection, act = self._selection, self._view.act
        following, sharing = split(row, 2)
        nothing = not selection.offered and "No attack that is left is worth its risk."
        button(ui, following, "Next target", act(partial(self._aim_at_next, 1)), "N Space", why_not=nothing)
        ui.shortcut("Shift+N", "Previous target", act(partial(self._aim_at_next, -1)))
        look = ButtonStyle.PLAIN if selection.plan is None else ButtonStyle.ACCENT
        tip = "Proposes how to share your attackers among all the targets."
        button(ui, sharing, "Share out", self._switch_sharing, "A", look, tip=tip)

    def _switch_sharing(self) -> None:
        position, is_wanted = self._position, self._selection.plan is None
        self._view.context.standing.shares_attacks_in = (position.turn, position.side) if is_wanted else None
        self._selection.plan = shared_attacks(position) if is_wanted else None

    def _draw_offer(self, ui: Canvas, rows: Column, attack: ProposedAttack) -> None:
        targets, enemy = attack.roll.targets, attack.roll.targets[0]
        area = rows.take(64, 5)
        row, attackers = cut_left(area, 56)[1], self._view.names.of_group(attack.roll.attackers)
        card(ui, area, enemy.id, self._view.act(partial(self._aim_at, list(targets))), tip=f"With {attackers}")
        name = f"{self._view.names.of_group(targets)} at {hex_name(enemy.hex)}", side_style(enemy)
        chances = attack.chances_in_words, theme.SMALL.colored(palette.TEXT)
        odds = signed(attack.roll.column), theme.NUMBER.sized(20).colored(palette.GOLD)
        unit_row(ui, FRect(area.topleft, (area.width, 46)), enemy, name, chances, odds)
        if wanted := contested(self._position, attack, self._selection.offered):
            words, style = f"Another attack counts on the {names_of(wanted)} too", theme.SMALL.colored(palette.GOLD)
        else:
            words, style = f"With {attackers}", theme.SMALL
        ui.fitted_text(words, (row.left, area.bottom - 14), style, row.width - 8)

    def draw_attack(self, ui: Canvas, column: Column) -> None:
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
        named = _prayer_choices(self._position, preview) if isinstance(preview, AttackForecast) else preview
        tip = "Choose the die's face. Once a battle, while your Hero lives."
        if isinstance(preview, AttackForecast) and isinstance(named, list):
            pray = partial(context.app.push, _PrayerDialog(context.app, preview, named, context.respond))
            button(ui, gods, "Call on the gods", pray, "G", ButtonStyle.ACCENT, icon="bolt", tip=tip)
        else:
            button(ui, gods, "Call on the gods", lambda: None, "G", icon="bolt", why_not=named)
        button(ui, cancel, "Cancel", selection.cancel, "Esc")
        ui.shortcut("N", "Next target", self._view.act(partial(self._aim_at_next, 1)))
        ui.shortcut("Shift+N", "Previous target", self._view.act(partial(self._aim_at_next, -1)))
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

    def _aim_at(self, targets: list[Unit]) -> Intent:
        self._view.reveal(targets[0].hex)
        return self._selection.aim_at(targets)

    def _aim_at_next(self, step: int) -> Intent:
        refusal = self._selection.aim_at_next(step)
        if self._selection.targets:
            self._view.reveal(self._selection.targets[0].hex)
        return refusal


def _way_label(way: AttackPart) -> str:
    if way.weapon.name:
        return f"{way.weapon.name.title()} {number(way.strength)}"
    return "1 head" if way.heads == 1 else str(way.heads)


def _prayer_choices(position: Position, preview: AttackForecast) -> list[int] | Refusal:
    """The rolls that a prayer could stand for, by their index."""
    verdicts = [named_roll(position, preview.rolls, _prayer(preview, at, 1)) for at in range(len(preview.rolls))]
    allowed = sorted({result for result in verdicts if isinstance(result, int)})
    return allowed or next(result for result in verdicts if isinstance(result, Refusal))


class _PrayerDialog(Dialog):
    width = 520

    def __init__(self, app: App, preview: AttackForecast, rolls: list[int], respond: Callable[[Intent], None]) -> None:
        super().__init__(app)
        self._preview, self._rolls, self._respond = preview, rolls, respond
        self._chosen = rolls[0]

    def fill(self, ui: Canvas, column: Column) -> None:
        preview = self._preview
        title(ui, column, "Call on the gods")
        prose(ui, column, "Name the face, and no die is thrown for it. The gods answer once in a battle (rule S2).")
        if len(preview.rolls) > 1:
            for cell, at in zip(
                grid(column, len(self._rolls), 2 if len(self._rolls) <= 6 else 3, 30, 5), self._rolls, strict=True
            ):
                label = forecast_words.roll_purpose(preview.rolls[at]) if at else "The main roll"
                look = ButtonStyle.ACCENT if at == self._chosen else ButtonStyle.PLAIN
                button(ui, cell, label, partial(self._choose, at), look=look, name=f"Roll {at + 1}")
        roll = preview.rolls[self._chosen]
        for face in FACES:
            row = column.take(42, 5)
            order = replace(preview.order, prayer=_prayer(preview, self._chosen, face))
            card(ui, row, f"Face {face}", partial(self.close, partial(self._respond, order)), keys=str(face))
            result = next(each for each in preview.results[self._chosen] if face in each.faces)
            ui.image(icons.die(face, ui.px(28), palette.GOLD), (row.left + 24, row.centery))
            ui.fitted_text(
                forecast_words.result_headline(result, roll),
                (row.left + 50, row.centery),
                theme.LABEL,
                row.width - 60,
            )
        self.answers(ui, column, [CANCEL])

    def _choose(self, at: int) -> None:
        self._chosen = at


def _prayer(preview: AttackForecast, at: int, face: int) -> Prayer:
    return Prayer(face, preview.rolls[at].targets[0].id if at else None)
