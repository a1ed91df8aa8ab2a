"""The replacement phase."""

from functools import partial

from mythfire.art import palette
from mythfire.battle.model.orders import Buy, End
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.tables import Creature
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import referee, replacements
from mythfire.battle.text.abilities import abilities, attack_label, speed_label
from mythfire.common.words import counted, number
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.view import Pointing
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import addressed, heading
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.unit_card import unit_row
from mythfire.ui.screens.battle.phases.phase_view import Intent, PhaseContext, PhaseView


class ReplacementView(PhaseView):
    def __init__(self, position: Position, context: PhaseContext) -> None:
        super().__init__(position, context)
        self._recruit: Unit | None = None
        self._places: list[Hex] = []

    @property
    def focus(self) -> Unit | None:
        return self._recruit

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        if pointing.place is None:
            return None
        if self._recruit is None:
            return Refusal("P2", "Pick a creature from the list first, then a hex on your edge.")
        order = Buy(self._recruit.creature.kind, pointing.place)
        return referee.check(self.position, order) or order

    def carry_on_from(self, earlier: Position) -> None:
        for unit in self.position.forces:
            if unit.id not in earlier.forces:
                self._pick(unit.creature)

    def cancel(self) -> bool:
        had_one, self._recruit, self._places = self._recruit is not None, None, []
        return had_one

    def draw_under(self, pen: Pen, pointing: Pointing) -> None:
        if self._places:
            pen.spotlight(self._places)
            pen.outline(self._places, LineStyle.REACH)

    def draw_over(self, pen: Pen, pointing: Pointing) -> None:
        if self._recruit and pointing.place in self._places:
            ghost = self._recruit._replace(hex=pointing.place)
            draw_counters(pen.ui, lay_out_counters([ghost], pen.camera), CounterMarks(opacity={ghost.id: 0.72}))

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        position = self.position
        self.end_button(ui, column, "Done buying", End)
        addressed(ui, column, self.player, ", buy replacements")
        income = counted(replacements.income(position, position.side), "point")
        advice = f"Pick a creature, then a lit hex on your edge. You gain {income} a turn, and keep what you save."
        ui.paragraph(advice, column.take(38, 4), theme.NOTE)
        heading(ui, column, f"{counted(position.saved_points(position.side), 'point')} to spend")
        with scrolled(ui, "Creatures", column.rest) as rows:
            for creature in sorted(position.setup.tables.creatures.values(), key=lambda each: each.cost):
                row, refused = rows.take(44, 4), replacements.why_not_hire(position, creature) is not None
                unit = replacements.recruit(position, creature, Hex(0))
                card(
                    ui,
                    row,
                    creature.name,
                    self.act(partial(self._pick, creature)),
                    chosen=unit == self._recruit,
                    tip=" ".join([creature.description, *(each.text for each in abilities(creature))]).strip(),
                )
                name = creature.name, theme.ROW.colored(palette.FAINT if refused else palette.TEXT)
                numbers = (
                    f"Attack {attack_label(creature)} · defense {creature.defense} · speed {speed_label(creature)}"
                )
                cost = number(creature.cost), theme.NUMBER.sized(20).colored(palette.FAINT if refused else palette.GOLD)
                unit_row(ui, row, unit, name, (numbers, theme.SMALL), cost, spent=refused)

    def _pick(self, creature: Creature) -> Intent:
        if refusal := replacements.why_not_buy_anywhere(self.position, creature):
            return refusal
        places = replacements.arrival_hexes(self.position, creature)
        self._recruit, self._places = replacements.recruit(self.position, creature, Hex(0)), places
        self.reveal(*places)
        return None
