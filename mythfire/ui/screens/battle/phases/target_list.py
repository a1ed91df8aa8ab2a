"""The right panel in the combat phase until a target is picked: the attacks on offer."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.units import Unit
from mythfire.battle.text.unit_names import names_of
from mythfire.common.words import signed
from mythfire.geometry.hexes import hex_name
from mythfire.play.assist.attack_proposal import ProposedAttack
from mythfire.play.assist.attack_sharing import contested, shared_attacks
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import addressed, heading, prose
from mythfire.ui.kit.layout import Column, cut_left, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.odds import draw_last_attack
from mythfire.ui.parts.unit_card import side_style, unit_row
from mythfire.ui.screens.battle.phases.attack_selection import AttackSelection
from mythfire.ui.screens.battle.phases.phase_view import Intent, PhaseView


class TargetList:
    def __init__(self, selection: AttackSelection, view: PhaseView) -> None:
        self._selection, self._view, self._position = selection, view, selection.position

    def draw(self, ui: Canvas, column: Column) -> None:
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
        button(
            ui,
            following,
            "Next target",
            act(partial(go_to_next_target, selection, self._view, 1)),
            "N Space",
            why_not=nothing,
        )
        ui.shortcut("Shift+N", "Previous target", act(partial(go_to_next_target, selection, self._view, -1)))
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

    def _aim_at(self, targets: list[Unit]) -> Intent:
        self._view.reveal(targets[0].hex)
        return self._selection.aim_at(targets)


def go_to_next_target(selection: AttackSelection, view: PhaseView, step: int) -> Intent:
    refusal = selection.aim_at_next(step)
    if selection.targets:
        view.reveal(selection.targets[0].hex)
    return refusal
