"""The combat phase on the board."""

from collections.abc import Iterable, Sequence

from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.odds import is_distant
from mythfire.battle.rules.targeting import AttackPart
from mythfire.common.words import number, signed
from mythfire.geometry.hexes import Hex
from mythfire.ui.battle.fighting import Fighting, Outlook
from mythfire.ui.battle.fighting_panel import FightingPanel
from mythfire.ui.battle.intents import Intent
from mythfire.ui.battle.phase_view import PhaseView, Table
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.pieces import Marks, draw_pieces, lay_out
from mythfire.ui.board.stamps import Line, Wash
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look
from mythfire.ui.kit.canvas import Canvas, Span
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts import fates
from mythfire.ui.scene.pointing import Pointing

_TAGS_FROM = 84
"""On smaller hexes a strength's tag would hide the counters."""
_SHORT_ARROWS_FROM = 60
"""On smaller hexes the arrows of adjacent attackers would hide their target."""


class FightingView(PhaseView):
    def __init__(self, position: Position, table: Table) -> None:
        super().__init__(position, table)
        self.fighting = Fighting(position)

    @property
    def focus(self) -> Unit | None:
        return next(iter(self.fighting.targets), None)

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        return self.fighting.click(pointing, spread=shift)

    def cancel(self) -> bool:
        had_one = bool(self.fighting.targets)
        self.fighting.cancel()
        return had_one

    def marks(self) -> Marks:
        fighting = self.fighting
        spent = {unit.id for unit in self.position.forces.of(self.position.side) if fighting.is_spent(unit)}
        return Marks({unit.id for unit in fighting.chosen}, spent, aimed_at={unit.id for unit in fighting.targets})

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        panel = FightingPanel(self.fighting, self)
        if self.fighting.targets:
            panel.draw_attack(ui, column)
        else:
            self.end_button(ui, column, "End combat", self.fighting.end, Look.PLAIN)
            panel.draw_openings(ui, column)

    def draw_under(self, pen: Pen, pointing: Pointing) -> None:
        fighting, pointed = self.fighting, pointing.unit
        if not fighting.targets and pointed and pointed.side is not self.position.side:
            self.draw_threat(pen, pointed)
        pen.wash({unit.hex for unit in fighting.chosen}, Wash.GOLD)
        if isinstance(fighting.outlook, Outlook):
            pen.hatch({roll.targets[0].hex for roll in fighting.outlook.rolls if roll.is_extra}, 0.85)
        for place in {unit.hex for unit in fighting.targets or fighting.openings}:
            pen.outline([place], Line.TARGET)

    def draw_over(self, pen: Pen, pointing: Pointing) -> None:
        if self.fighting.targets:
            self._draw_attack(pen)
        else:
            self._draw_openings(pen, pointing.unit)

    def _draw_attack(self, pen: Pen) -> None:
        fighting = self.fighting
        # In a crowd the neighbors' rings and wings would lie over the targets.
        on_top = {each for target in fighting.targets for each in (target.id, target.rider)}
        there = [unit for place in {each.hex for each in fighting.targets} for unit in self.position.forces.at(place)]
        draw_pieces(pen.ui, [piece for piece in lay_out(there, pen.camera) if piece.unit.id in on_top], self.marks())
        _draw_arrows(pen, fighting.chosen.values(), fighting.targets)
        if isinstance(fighting.outlook, Outlook):
            pen.note(fighting.targets[0].hex, self._summary(fighting.outlook), theme.GOLD)

    def _draw_openings(self, pen: Pen, pointed: Unit | None) -> None:
        fighting = self.fighting
        for piece in lay_out(self.position.forces, pen.camera):
            if roll := fighting.openings.get(piece.unit):
                # On its own counter: between two, it could be either's.
                at = piece.center[0] - piece.size * 0.2 * bool(piece.unit.rider), piece.rect.bottom - 7
                pen.tag(signed(roll.column), at, theme.GOLD, theme.INK, theme.INK)
        if pointed and pointed.side is not self.position.side:
            headline = (
                f"Click to attack the {pointed.name}" if pointed in fighting.openings else f"Enemy {pointed.name}"
            )
            pen.note(pointed.hex, [(headline, theme.LABEL), (self.threat_words(pointed), theme.NOTE)])

    def _summary(self, outlook: Outlook) -> list[Span]:
        side, main = self.position.side, outlook.prospects[0]
        kill, loss = fates.chance_to_destroy(main, side.enemy), fates.chance_to_destroy(main, side)
        lines = [(f"{signed(outlook.rolls[0].column)} · {fates.percent(kill)} to destroy", theme.LABEL)]
        if loss:
            lines.append((f"{fates.percent(loss)} to lose a unit", theme.NOTE.colored(theme.WARNING)))
        for roll, prospects in zip(outlook.rolls[1:], outlook.prospects[1:], strict=True):
            burned = roll.targets[0]
            if chance := fates.chance_to_destroy(prospects, burned.side):
                style = theme.NOTE.colored(theme.WARNING if burned.side is side else theme.MUTED)
                lines.append((f"{fates.percent(chance)} to burn {fates.victim(roll)}", style))
        return lines


def _draw_arrows(pen: Pen, blows: Iterable[AttackPart], targets: Sequence[Unit]) -> None:
    """One arrow from each hex, tagged with the strength that comes from it."""
    by_hex: dict[Hex, float] = {}
    for blow in blows:
        if pen.camera.hex_height >= _SHORT_ARROWS_FROM or is_distant(blow.unit, targets):
            by_hex[blow.unit.hex] = by_hex.get(blow.unit.hex, 0) + blow.strength
    ends = list(dict.fromkeys(target.hex for target in targets))
    tags = [([pen.arrow(start, end) for end in ends], strength) for start, strength in by_hex.items()]
    for spots, strength in tags if pen.camera.hex_height >= _TAGS_FROM else ():
        pen.tag(number(strength), spots[0])
