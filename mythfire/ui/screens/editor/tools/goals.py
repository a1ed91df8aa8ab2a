"""Setting a scenario's goals."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from mythfire.battle.model.goals import LEADER, ExitGoal, Goal, HoldGoal, SlayGoal
from mythfire.battle.model.units import Unit
from mythfire.battle.text.goal_words import goal_terms
from mythfire.battle.text.unit_names import UnitNames
from mythfire.common import limits
from mythfire.common.words import number
from mythfire.geometry.hexes import Hex, hex_name
from mythfire.mapgen.editing import goal_edits
from mythfire.mapgen.editing.draft import Edit, EditResult, as_in_battle
from mythfire.mapgen.editing.goal_checks import goal_flaw
from mythfire.ui.board.counters import CounterMarks
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, choices, stepper, stepper_bounds, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Drag
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, Point, split
from mythfire.ui.kit.text_box import text_box
from mythfire.ui.screens.editor.tools.ending import draw_ending
from mythfire.ui.screens.editor.tools.entry_list import ERASE, PAINT, EntryListTool, ListedEntry
from mythfire.ui.screens.editor.tools.strokes import PAN
from mythfire.ui.screens.editor.tools.tool import Mode, labeled, sides_or

PICK = Mode("Units", "U", "Click a counter to name it in the goal, and again to leave it out.")

_KINDS: dict[type[Goal], tuple[str, str]] = {
    HoldGoal: ("Hold", "A place to take and keep (rule G2)"),
    SlayGoal: ("Slay", "Units to destroy (rule G3)"),
    ExitGoal: ("Exit", "Hexes to leave the board by (rule G4)"),
}
_HALVES_BELOW = 5
"""From here on, the points go in whole steps."""


class GoalTool(EntryListTool):
    name = "Goals"
    headline = "Set goals"
    noun = "Goal"
    when_empty = "Without goals, the battle is won by destroying the other army. Add one, then click the board."
    modes = (PAINT, ERASE, PICK, PAN)

    @property
    def count(self) -> int:
        return len(self.workspace.draft.goals)

    @property
    def mode(self) -> Mode:
        return super().mode if super().mode in self._usable_modes else self._usable_modes[0]

    @property
    def _goal(self) -> Goal | None:
        return self.workspace.draft.goals[self.at] if self.count else None

    @property
    def _usable_modes(self) -> tuple[Mode, ...]:
        match self._goal:
            case HoldGoal():
                return PAINT, ERASE, PAN
            case SlayGoal():
                return (PICK,)
            case ExitGoal():
                return self.modes
        return (PAN,)

    def entry(self, at: int) -> ListedEntry:
        draft = self.workspace.draft
        goal = as_in_battle(draft.goals[at])
        hexes = [unit.hex for unit in draft.units_named(goal) if unit in draft.units]
        flaw = goal_flaw(draft, goal)
        terms = "" if flaw else f"{goal_terms(draft.setup, goal)}."
        return ListedEntry(goal.name, terms, flaw, hexes if isinstance(goal, SlayGoal) else goal.hexes)

    def without(self, at: int) -> EditResult:
        return goal_edits.remove(self.workspace.draft, at)

    def draw_adders(self, ui: Canvas, row: FRect) -> None:
        for cell, (kind, (label, tip)) in zip(split(row, len(_KINDS), 4), _KINDS.items(), strict=True):
            button(ui, cell, label, partial(self._add, kind), icon="plus", tip=tip, name=f"Add: {label}")

    def fill(self, ui: Canvas, column: Column) -> None:
        super().fill(ui, column)
        draw_ending(ui, column, self.workspace)

    def draw_details(self, ui: Canvas, rows: Column) -> None:
        draft, at = self.workspace.draft, self.at
        goal = draft.goals[at]
        self.draw_modes(ui, rows, self._usable_modes)
        name = self.field(f"Goal {at}'s name", goal.name, partial(self._with, at, "name"), limits.GOAL_NAME)
        text_box(ui, labeled(ui, rows, "Name"), "Name of the goal", name, as_in_battle(goal).name)
        why_not = partial(goal_edits.why_not_for, draft, goal)
        choices(ui, labeled(ui, rows, "For"), "For", sides_or("Both"), goal.side, partial(self._set, "side"), why_not)
        if isinstance(goal, ExitGoal) and not goal.units:
            prose(ui, rows, "Any unit may leave, and scores its cost. Name units to set a prize instead.", theme.SMALL)
        else:
            self._draw_prize(ui, rows, goal)
        if isinstance(goal, HoldGoal):
            when = {False: "At the end", True: "Each turn"}
            choices(ui, labeled(ui, rows, "Counts"), "Counts", when, goal.each_turn, partial(self._set, "each_turn"))
            holders = sides_or("Nobody")
            choices(ui, labeled(ui, rows, "Held by"), "Held by", holders, goal.held_by, partial(self._set, "held_by"))
        else:
            self._draw_units(ui, rows, goal)

    def outcome(self, stroke: Sequence[Hex], *, erasing: bool) -> EditResult:
        if not isinstance(self._goal, HoldGoal | ExitGoal):
            return Edit(self.workspace.draft)
        return goal_edits.paint(self.workspace.draft, self.at, stroke, erasing=erasing)

    def marks(self, at: Point | None) -> CounterMarks:
        named = self.workspace.draft.units_named(self._goal) if self._goal else []
        pointed = self.unit_at(at) if self.mode == PICK else None
        return CounterMarks(ringed=[unit.id for unit in (*named, pointed) if unit])

    def draw_aim(self, pen: Pen, place: Hex) -> None:
        if self.mode != PICK:
            super().draw_aim(pen, place)

    def click(self, at: Point) -> None:
        if self.mode != PICK:
            super().click(at)
        elif unit := self.unit_at(at):
            self._name_unit(unit)

    def drag(self, drag: Drag) -> None:
        if self.mode == PICK:
            self.workspace.view.camera.pan(drag.by)
        else:
            super().drag(drag)

    def _draw_prize(self, ui: Canvas, rows: Column, goal: Goal) -> None:
        def step(by: int) -> None:
            is_fine = goal.points + by / 2 <= _HALVES_BELOW
            points = goal.points + by / 2 if is_fine or goal.points % 1 else goal.points + by
            self._set("points", int(points) if points % 1 == 0 else points, f"Goal {self.at}'s points")

        prizes = {False: "Points", True: "Victory"}
        choices(ui, labeled(ui, rows, "Brings"), "Brings", prizes, goal.wins, partial(self._set, "wins"))
        if not goal.wins:
            bounds = stepper_bounds(goal.points, 0, limits.POINTS)
            stepper(ui, labeled(ui, rows, "Points"), "Points", number(goal.points), step, bounds)

    def _draw_units(self, ui: Canvas, rows: Column, goal: SlayGoal | ExitGoal) -> None:
        """The list also reaches those that are not yet on the board."""
        draft = self.workspace.draft
        if isinstance(goal, SlayGoal):
            tip = "Its dearest unit that leads. This also serves for an army that is yet to be bought."
            switch(ui, rows.take(26, 2), "The enemy’s leader", goal.units == (LEADER,), self._name_the_leader, tip)
        whereabouts = {unit: f"at {hex_name(unit.hex)}" for unit in draft.units}
        whereabouts |= {unit: f"from turn {each.turn}" for each in draft.arrivals for unit in each.units}
        names = UnitNames(list(whereabouts))
        for unit, where in whereabouts.items():
            if (is_named := unit.id in goal.units) or not goal_edits.why_not_name(goal, unit):
                label = f"{unit.side.label}’s {names.of(unit)}, {where}"
                switch(ui, rows.take(26, 2), label, is_named, partial(self._name_unit, unit))

    def _add(self, kind: type[Goal]) -> None:
        had_last_turn = self.workspace.draft.last_turn
        self.add(goal_edits.add(self.workspace.draft, kind))
        if not had_last_turn and (turn := self.workspace.draft.last_turn):
            self.workspace.app.messages.tell(
                f"A battle with goals needs a last turn, so it now ends after turn {turn}."
            )

    def _name_unit(self, unit: Unit, _is_on: bool = True) -> None:
        self.workspace.apply(goal_edits.name_unit(self.workspace.draft, self.at, unit))

    def _name_the_leader(self, is_on: bool) -> None:
        self.workspace.apply(goal_edits.name_the_leader(self.workspace.draft, self.at, is_on))

    def _with(self, at: int, key: str, value: Any) -> Edit:
        draft = self.workspace.draft
        return goal_edits.change(draft, at, replace(draft.goals[at], **{key: value}))

    def _set(self, key: str, value: object, topic: str = "") -> None:
        self.workspace.apply(self._with(self.at, key, value), topic)
