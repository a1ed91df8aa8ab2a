"""The order just played: its trace on the board, and its details in the panel."""

from mythfire.battle.model.events import Destroyed, Entered, Event, Exited, Moved, Note, Retreated, Rolled
from mythfire.battle.rules.forecast import forecast
from mythfire.battle.rules.movement import route_to
from mythfire.battle.text.briefing_words import goal_briefing
from mythfire.geometry.hexes import Hex
from mythfire.ui.board.counters import CounterMarks, draw_counters, lay_out_counters
from mythfire.ui.board.overlays import LineStyle
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts.chronicle_list import draw_entry, entry_height
from mythfire.ui.parts.odds import draw_possible_results, draw_rolled_rows, draw_sum
from mythfire.ui.parts.playback.cursor import RecordCursor


class OrderDetails:
    def __init__(self, cursor: RecordCursor) -> None:
        self.at, self._setup = cursor.at, cursor.record.setup
        self._entries, self._names = cursor.entries(cursor.at), cursor.chronicle.names
        before, self._attack = cursor.attack_in_view() or (cursor.record.position_after(max(0, cursor.at - 1)), [])
        self.rolls = [event for event in self._attack if isinstance(event, Rolled)]
        self._results = forecast(before, [event.roll for event in self.rolls]) if self.rolls else []
        events = [entry.event for entry in self._entries]
        self._paths = [event.path for event in events if isinstance(event, Retreated)]
        self._paths += [
            route_to(before, event.before, event.after.hex, event.after.flying).hexes
            for event in events
            if isinstance(event, Moved)
        ]
        self._gone = [event.unit for event in events if isinstance(event, Destroyed | Exited)]
        self._doors = [event.unit.hex for event in events if isinstance(event, Entered | Exited)]
        self._fresh_roll = next((event.roll for event in events if isinstance(event, Rolled)), None)

    @property
    def hexes(self) -> list[Hex]:
        """Where it happened."""
        fighters = (*self._fresh_roll.attackers, *self._fresh_roll.targets) if self._fresh_roll else ()
        return [unit.hex for unit in fighters] + [place for path in self._paths for place in path] + self._doors

    def draw_under(self, pen: Pen) -> None:
        for path in self._paths:
            pen.path(path)
        pen.outline(self._doors, LineStyle.REACH)
        if self._fresh_roll:
            pen.outline({target.hex for target in self._fresh_roll.targets}, LineStyle.TARGET)
        draw_counters(
            pen.ui,
            lay_out_counters(self._gone, pen.camera),
            CounterMarks(opacity={unit.id: 0.35 for unit in self._gone}),
        )

    def draw_over(self, pen: Pen) -> None:
        if roll := self._fresh_roll:
            for start in dict.fromkeys(unit.hex for unit in roll.attackers):
                pen.arrow(start, roll.targets[0].hex)

    def draw_details(self, ui: Canvas, column: Column) -> None:
        if not self.at:
            prose(ui, column, self._setup.briefing or "The armies as they stood before the first move.", theme.BODY)
            prose(ui, column, goal_briefing(self._setup))
        told = [entry for entry in self._entries if not self._is_told_with_the_dice(entry.event)]
        if self.rolls:
            attackers, targets = map(self._names.of_group, (self.rolls[0].roll.attackers, self.rolls[0].roll.targets))
            prose(ui, column, f"{attackers} attacked {targets}.", theme.BODY, 6)
            draw_rolled_rows(ui, column, self._attack)
            draw_sum(ui, column, self.rolls[0].roll, self._setup.tables.columns)
        for event, results in zip(self.rolls, self._results, strict=True):
            draw_possible_results(ui, column, event.roll, results, event.face)
        for entry in told:
            draw_entry(ui, column.take(entry_height(ui, entry, column.width), 6), entry)

    def _is_told_with_the_dice(self, event: Event | Note) -> bool:
        if isinstance(event, Destroyed):
            effects = (effect for rolled in self.rolls for effect in rolled.roll.effects(rolled.face))
            return any(effect.harm and effect.unit.id == event.unit.id for effect in effects)
        return isinstance(event, Rolled)
