"""Leaving the board (G4)."""

from mythfire.battle.model.events import Change, Exited
from mythfire.battle.model.goals import ExitGoal
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.victory.endings import check_units_gone
from mythfire.battle.rules.victory.goals import scored
from mythfire.common.words import listed
from mythfire.geometry.hexes import hex_name


def exits_for(position: Position, unit: Unit) -> list[ExitGoal]:
    """Those by which it may leave, once it is there. A mount may use its rider's."""
    return [
        goal
        for goal in position.setup.goals
        if isinstance(goal, ExitGoal) and goal.is_open_to(unit.side)
        if not goal.units or unit.id in goal.units or unit.rider in goal.units
    ]


def may_exit(position: Position, unit: Unit) -> bool:
    return any(unit.hex in goal.hexes for goal in exits_for(position, unit))


def why_not_exit(position: Position, unit: Unit) -> Refusal | None:
    if may_exit(position, unit):
        return None
    if not (exits := exits_for(position, unit)):
        return Refusal("G4", f"No goal lets the {unit.name} leave the board.")
    ways = listed([f"“{goal.name}”" for goal in exits], "or")
    return Refusal("G4", f"The {unit.name} can leave only from a hex of {ways}, and {hex_name(unit.hex)} is not one.")


def exit_board(position: Position, unit: Unit) -> Change:
    forces, progress = position.forces, position.progress
    leaving = (unit, forces[unit.rider]) if unit.rider else (unit,)
    after = position._replace(
        forces=forces.without(unit), progress=progress._replace(departed=progress.departed + leaving)
    )
    change = Change(after, tuple(map(Exited, leaving)))
    if paying := next((goal for goal in exits_for(position, unit) if not goal.units and unit.hex in goal.hexes), None):
        change = change.then(scored(after, paying, unit.side, cost_of(each.creature for each in leaving)))
    return change.then(check_units_gone(change.position))
