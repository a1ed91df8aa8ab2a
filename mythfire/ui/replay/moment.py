"""The order just played: its trace on the board, and its details in the panel."""

from mythfire.battle.model.events import Destroyed, Moved, Retreated, Rolled
from mythfire.battle.rules.forecast import forecast
from mythfire.battle.rules.movement import route_to
from mythfire.battle.text.chronicle import names_of
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.pen import Pen
from mythfire.ui.board.pieces import Marks, draw_pieces, lay_out
from mythfire.ui.board.stamps import Line
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts.chronicle_list import draw_entry, entry_height
from mythfire.ui.parts.odds import draw_prospects, draw_sum
from mythfire.ui.replay.reel import Reel
from mythfire.ui.scene.last_attack import draw_rolled_rows


class Moment:
    def __init__(self, reel: Reel) -> None:
        self.at, self._setup = reel.at, reel.record.setup
        self._entries = reel.entries(reel.at)
        before, self._attack = reel.attack_in_view() or (reel.record.position_after(max(0, reel.at - 1)), [])
        self.rolls = [event for event in self._attack if isinstance(event, Rolled)]
        self._prospects = forecast(before, [event.roll for event in self.rolls]) if self.rolls else []
        events = [entry.event for entry in self._entries]
        self._paths = [event.path for event in events if isinstance(event, Retreated)]
        self._paths += [
            route_to(before, event.before, event.after.hex, event.after.flying).hexes
            for event in events
            if isinstance(event, Moved)
        ]
        self._dead = [event.unit for event in events if isinstance(event, Destroyed)]
        self._fresh_roll = next((event.roll for event in events if isinstance(event, Rolled)), None)

    @property
    def hexes(self) -> list[Hex]:
        """Where it happened."""
        fighters = (*self._fresh_roll.attackers, *self._fresh_roll.targets) if self._fresh_roll else ()
        return [unit.hex for unit in fighters] + [place for path in self._paths for place in path]

    def draw_under(self, pen: Pen) -> None:
        for path in self._paths:
            pen.path(path)
        if self._fresh_roll:
            pen.outline({target.hex for target in self._fresh_roll.targets}, Line.TARGET)
        draw_pieces(pen.ui, lay_out(self._dead, pen.camera), Marks(opacity={unit.id: 0.35 for unit in self._dead}))

    def draw_over(self, pen: Pen) -> None:
        if roll := self._fresh_roll:
            for start in dict.fromkeys(unit.hex for unit in roll.attackers):
                pen.arrow(start, roll.targets[0].hex)

    def draw_details(self, ui: Canvas, column: Column) -> None:
        if not self.at:
            prose(ui, column, self._setup.briefing or "The armies as they stood before the first move.", theme.BODY)
        told = [entry for entry in self._entries if not isinstance(entry.event, Rolled)]
        if self.rolls:
            prose(ui, column, f"The {names_of(self.rolls[0].roll.attackers)} attacked.", theme.BODY, 6)
            draw_rolled_rows(ui, column, self._attack)
            draw_sum(ui, column, self.rolls[0].roll, self._setup.tables.columns)
        for event, prospects in zip(self.rolls, self._prospects, strict=True):
            draw_prospects(ui, column, event.roll, prospects, event.face)
        for entry in told:
            draw_entry(ui, column.take(entry_height(ui, entry, column.width), 6), entry)
