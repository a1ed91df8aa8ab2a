"""A retreat, or a fallen rider, that waits for its owner."""

from functools import partial

from mythfire.art import palette
from mythfire.battle.model.orders import Retreat
from mythfire.battle.model.position import PendingFall, Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules import referee
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.battle.text.terrain_words import terrain_defense
from mythfire.common.words import counted
from mythfire.geometry.hexes import hex_name
from mythfire.ui.board.counters import CounterMarks
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.terrain.stills import terrain_swatch
from mythfire.ui.board.view import Pointing
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import addressed, heading, pill, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.battle_status import draw_banner
from mythfire.ui.parts.odds import draw_last_attack
from mythfire.ui.screens.battle.phases.phase_view import Intent, PhaseContext, PhaseView


class RetreatView(PhaseView):
    def __init__(self, position: Position, context: PhaseContext) -> None:
        super().__init__(position, context)
        self._task = position.pending[0]
        self._unit = position.forces[self._task.unit]
        self._paths = retreat_paths(position, self._task)
        self.reveal(self._unit.hex, *self._paths)

    @property
    def focus(self) -> Unit | None:
        return self._unit

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        if pointing.place is None:
            return None
        order = Retreat(self._unit.id, pointing.place)
        return referee.check(self.position, order) or order

    def marks(self) -> CounterMarks:
        return CounterMarks([self._unit.id])

    def draw_under(self, pen: Pen, pointing: Pointing) -> None:
        pen.spotlight(self._paths)
        for place in self._paths:
            pen.outline([place], LineStyle.REACH)
        if pointing.place in self._paths and not isinstance(self._task, PendingFall):
            pen.path(self._paths[pointing.place])

    def draw_over(self, pen: Pen, pointing: Pointing) -> None:
        for number, (x, y) in enumerate(map(pen.spot, self._paths), start=1):
            pen.tag(str(number), (x, y + pen.camera.hex_height / 2 - 13))
        verb = "lands" if isinstance(self._task, PendingFall) else "retreats"
        draw_banner(pen, self._unit.side, self.player, f": pick where your {self._unit.name} {verb}")

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        task, unit = self._task, self._unit
        addressed(ui, column, self.player, " chooses")
        if isinstance(task, PendingFall):
            prose(ui, column, f"Your {unit.name} has lost its mount, and comes down in a nearest free hex (rule C9).")
        else:
            pair = ", with its rider," * bool(unit.rider)
            prose(
                ui, column, f"Your {unit.name}{pair} must retreat {counted(task.steps, 'hex')} from its foe (rule R2)."
            )
        with scrolled(ui, "Ways out", column.rest) as rows:
            draw_last_attack(ui, rows, self.context.last_rolls)
            heading(ui, rows, "Click a lit hex")
            for number, place in enumerate(self._paths, start=1):
                row, terrain = rows.take(46, 5), self.position.board.terrain[place]
                go = self.act(partial(Retreat, unit.id, place))
                card(ui, row, f"Hex {hex_name(place)}", go, keys=str(number) if number < 10 else "")
                pill(ui, str(number), (row.left + 22, row.centery), color=palette.GOLD)
                ui.image(terrain_swatch(terrain.name, ui.px(30)), (row.left + 60, row.centery))
                x, name = row.left + 86, f"{hex_name(place)} · {terrain.name.title()}"
                if unit.flying and not isinstance(task, PendingFall):
                    ui.text(name, (x, row.centery), theme.ROW)
                else:
                    shelter = terrain_defense(terrain).capitalize() or "No help to a defender"
                    ui.text(name, (x, row.centery - 9), theme.ROW)
                    ui.fitted_text(shelter, (x, row.centery + 10), theme.SMALL, row.width - 94)
