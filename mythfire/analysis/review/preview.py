"""A course of orders laid out on the board, to be shown."""

from typing import NamedTuple

from mythfire.analysis.review.expected_value import try_orders
from mythfire.analysis.review.mistakes import CourseOfAction, Mistake
from mythfire.battle.model.orders import Enter, Exit, Move, Order, Retreat
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.targeting import why_not_aim
from mythfire.battle.rules.threats import threat_of


class PreviewStep(NamedTuple):
    position: Position
    order: Order


class CoursePreview(NamedTuple):
    course: CourseOfAction
    steps: list[PreviewStep]
    """The orders that the other course lacks."""
    position: Position
    """After every move, and before any die."""
    unit: Unit | None
    """As it then stands, if the two courses differ only in where it goes."""
    threats: list[Unit]
    """The enemies that could strike that unit in their next turn."""

    @property
    def moved(self) -> list[str]:
        """From a hex of the board, so no arrival is among them."""
        return [step.order.unit for step in self.steps if isinstance(step.order, Move | Retreat)]


def preview_of(mistake: Mistake, course: CourseOfAction) -> CoursePreview:
    position, steps = mistake.position, []
    for order in course.orders:
        if order in mistake.only_in(course):
            steps.append(PreviewStep(position, order))
        if isinstance(order, Move | Retreat | Enter | Exit):
            position = try_orders(position, [order]) or position
    position = try_orders(position, mistake.then) or position
    unit = position.forces.get(mistake.unit or "")
    threats = [foe for foe in position.forces.of(mistake.side.enemy) if unit and _could_strike(position, foe, unit)]
    return CoursePreview(course, steps, position, unit, threats)


def _could_strike(position: Position, foe: Unit, unit: Unit) -> bool:
    if all(why_not_aim(foe, weapon, unit) for weapon in foe.creature.attacks):
        return False
    threat = threat_of(position, foe)
    return unit.hex in (threat.air if unit.flying else threat.ground)
