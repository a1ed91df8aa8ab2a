"""The combat phase on the board."""

from collections.abc import Iterable, Iterator, Sequence

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.forecast import chance_to_destroy
from mythfire.battle.rules.odds import is_distant
from mythfire.battle.rules.targeting import AttackPart
from mythfire.battle.text import forecast_words
from mythfire.battle.text.unit_names import names_of
from mythfire.common import words
from mythfire.common.words import number, signed
from mythfire.geometry.hexes import Hex
from mythfire.play.assist.attack_sharing import contested
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.overlays import LineStyle, Wash
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.view import Pointing
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.layout import Column
from mythfire.ui.screens.battle.phases.attack_panel import AttackPanel
from mythfire.ui.screens.battle.phases.attack_selection import AttackForecast, AttackSelection
from mythfire.ui.screens.battle.phases.odds_overlay import draw_odds
from mythfire.ui.screens.battle.phases.phase_view import Intent, PhaseContext, PhaseView
from mythfire.ui.screens.battle.phases.target_list import TargetList

_TAGS_FROM = 84
"""On smaller hexes a strength's tag would hide the counters."""
_SHORT_ARROWS_FROM = 60
"""On smaller hexes the arrows of adjacent attackers would hide their target."""


class CombatView(PhaseView):
    def __init__(self, position: Position, context: PhaseContext) -> None:
        super().__init__(position, context)
        standing = context.standing
        shared = standing.shares_attacks_in == (position.turn, position.side)
        self.selection = AttackSelection(position, shared=shared, required=standing.required_attacks)

    @property
    def focus(self) -> Unit | None:
        return next(iter(self.selection.targets), None)

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        return self.selection.click(pointing, spread=shift)

    def cancel(self) -> bool:
        had_one = bool(self.selection.targets)
        self.selection.cancel()
        return had_one

    def marks(self) -> CounterMarks:
        selection = self.selection
        spent = {unit.id for unit in self.position.forces.of(self.position.side) if selection.is_spent(unit)}
        return CounterMarks(
            {unit.id for unit in selection.chosen}, spent, aimed_at={unit.id for unit in selection.targets}
        )

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        if self.selection.targets:
            AttackPanel(self.selection, self).draw(ui, column)
        else:
            look = ButtonStyle.PLAIN if self.selection.offered else ButtonStyle.MAIN
            self.end_button(ui, column, "End combat", self.selection.end, look)
            TargetList(self.selection, self).draw(ui, column)

    def draw_under(self, pen: Pen, pointing: Pointing) -> None:
        selection, pointed = self.selection, pointing.unit
        if not selection.targets and pointed and pointed.side is not self.position.side:
            self.draw_threat(pen, pointed)
        pen.wash({unit.hex for unit in selection.chosen}, Wash.GOLD)
        if isinstance(selection.preview, AttackForecast):
            pen.hatch({roll.targets[0].hex for roll in selection.preview.rolls if roll.is_extra}, 0.85)
        for place in {unit.hex for unit in selection.targets or selection.possible_attacks}:
            pen.outline([place], LineStyle.TARGET)

    def draw_over(self, pen: Pen, pointing: Pointing) -> None:
        if self.selection.targets:
            self._draw_attack(pen)
        else:
            self._draw_possible_attacks(pen, pointing.unit)

    def _draw_attack(self, pen: Pen) -> None:
        selection = self.selection
        # In a crowd the neighbors' rings and wings would lie over the targets.
        on_top = {each for target in selection.targets for each in (target.id, target.rider)}
        there = [unit for place in {each.hex for each in selection.targets} for unit in self.position.forces.at(place)]
        draw_counters(
            pen.ui, [placed for placed in lay_out_counters(there, pen.camera) if placed.unit.id in on_top], self.marks()
        )
        _draw_arrows(pen, selection.chosen.values(), selection.targets)
        if isinstance(selection.preview, AttackForecast):
            pen.note(selection.targets[0].hex, self._summary(selection.preview), palette.GOLD)

    def _draw_possible_attacks(self, pen: Pen, pointed: Unit | None) -> None:
        selection = self.selection
        for attack in selection.plan or ():
            _draw_arrows(pen, attack.parts, attack.roll.targets)
        draw_odds(pen, self.position, selection.offered)
        if pointed and pointed.side is not self.position.side:
            pen.note(pointed.hex, list(self._about(pointed)))

    def _about(self, enemy: Unit) -> Iterator[Span]:
        offered = self.selection.offered
        can_be_attacked = enemy in self.selection.possible_attacks
        yield f"Click to attack the {enemy.name}" if can_be_attacked else f"Enemy {enemy.name}", theme.LABEL
        for attack in (each for each in offered if enemy in each.roll.targets):
            if wanted := contested(self.position, attack, offered):
                yield f"Another attack counts on the {names_of(wanted)} too.", theme.NOTE.colored(palette.GOLD)
        yield self.threat_words(enemy), theme.NOTE

    def _summary(self, preview: AttackForecast) -> list[Span]:
        side, main = self.position.side, preview.results[0]
        lines = [
            (
                f"{signed(preview.rolls[0].column)} · {forecast_words.chance_words(main, side.enemy)} to destroy",
                theme.LABEL,
            )
        ]
        if chance_to_destroy(main, side):
            lines.append(
                (f"{forecast_words.chance_words(main, side)} to lose a unit", theme.NOTE.colored(palette.WARNING))
            )
        for roll, results in zip(preview.rolls[1:], preview.results[1:], strict=True):
            burned = roll.targets[0]
            if chance := chance_to_destroy(results, burned.side):
                style = theme.NOTE.colored(palette.WARNING if burned.side is side else palette.MUTED)
                lines.append((f"{words.exact_percent(chance)} to burn {forecast_words.roll_target_words(roll)}", style))
        return lines


def _draw_arrows(pen: Pen, parts: Iterable[AttackPart], targets: Sequence[Unit]) -> None:
    """One arrow from each hex, tagged with the strength that comes from it."""
    by_hex: dict[Hex, float] = {}
    for part in parts:
        if pen.camera.hex_height >= _SHORT_ARROWS_FROM or is_distant(part.unit, targets):
            by_hex[part.unit.hex] = by_hex.get(part.unit.hex, 0) + part.strength
    ends = list(dict.fromkeys(target.hex for target in targets))
    tags = [([pen.arrow(start, end) for end in ends], strength) for start, strength in by_hex.items()]
    for spots, strength in tags if pen.camera.hex_height >= _TAGS_FROM else ():
        pen.tag(number(strength), spots[0])
