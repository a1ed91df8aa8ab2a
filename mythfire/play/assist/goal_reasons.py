"""What a hint does for the goals, in a sentence."""

from collections.abc import Iterator, Sequence

from mythfire.ai.battle.goal_value import GoalValues, PlaceValue
from mythfire.battle.model.goals import ExitGoal, HoldGoal
from mythfire.battle.model.orders import Enter, Exit
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.victory.exits import exit_board
from mythfire.battle.rules.victory.score import score
from mythfire.common.words import counted


def reason_for_goals(position: Position, unit: Unit, moved: Unit) -> Iterator[str]:
    """For a move, the weightiest first."""
    values = GoalValues(position)
    if runner := values.runner_in(unit):
        if moved.hex in runner.goal.hexes:
            yield f"From there it can leave by “{runner.goal.name}” at once."
        yield from _nearer(values, runner.goal, unit, moved)
    enemies = position.forces.held(unit.side.enemy, flying=False)
    for place in values.places:
        if moved.hex in place.goal.hexes and not moved.flying:
            yield _reason_to_stand(place, unit.side, is_contested=bool(enemies & place.hexes))
    for place in sorted(values.places, key=lambda place: values.moves_to(moved, place.goal.hexes)):
        yield from _nearer(values, place.goal, unit, moved)


def _reason_to_stand(place: PlaceValue, side: Side, *, is_contested: bool) -> str:
    name = f"“{place.goal.name}”"
    if not is_contested:
        verb = "guards" if place.holder is side else "takes"
        return f"There it {verb} {name}, unless an enemy stands in it too when the turn ends."
    if place.holder is side.enemy:
        return f"There it takes {name}, once no enemy is left in it."
    return f"While it stands in {name}, the enemy cannot take it."


def _nearer(values: GoalValues, goal: HoldGoal | ExitGoal, unit: Unit, moved: Unit) -> Iterator[str]:
    # A rider's seat may not be in the position yet.
    then, now = (values.moves_to(each._replace(mount=None), goal.hexes) for each in (unit, moved))
    if 0 < now < then:
        yield f"It brings “{goal.name}” within {counted(now, 'move')}."


def reason_to_enter(position: Position, order: Enter) -> str:
    if position.setup.units_by_id[order.unit].creature.leads:
        return "It is due, and those who arrive near a leader are in command."
    return "It is due, and can do nothing until it is on the board."


def reason_to_exit(position: Position, order: Exit) -> str:
    side, after = position.side, exit_board(position, position.forces[order.unit]).position
    if after.outcome and after.outcome.winner is side:
        return "That wins the battle."
    if gain := score(after, side) - score(position, side):
        return f"That scores {counted(gain, 'point')}, and a unit that has left cannot be lost."
    return "The goal needs it off the board, where it cannot be lost."


def stake_in(position: Position, targets: Sequence[Unit]) -> str:
    """A sentence to append to the reason for an attack, or nothing."""
    values = GoalValues(position)
    for target in targets:
        if runner := values.runners.get(target.id):
            return f" The {target.name} is making for “{runner.goal.name}”."
        if values.bounties[target.id]:
            return f" The {target.name} is to be slain for a goal."
        for place in values.places:
            if target.hex in place.goal.hexes and not target.flying:
                return f" The {target.name} stands in “{place.goal.name}”."
    return ""
