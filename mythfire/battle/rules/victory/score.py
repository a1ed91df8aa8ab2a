"""What each side has lost and scored (G1, V3), and how near it is to breaking (G6)."""

from fractions import Fraction

from mythfire.battle.model.goals import HoldGoal
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.armies import cost_of


def losses(position: Position, side: Side) -> float:
    """In buy points."""
    return cost_of(unit.creature for unit in position.fallen if unit.side is side)


def score(position: Position, side: Side) -> float:
    """G1: so far. A place that scores at the end is not yet in it."""
    return losses(position, side.enemy) + position.progress.earned[side is Side.EAST]


def places_due(position: Position) -> list[tuple[HoldGoal, Side]]:
    """G2: those that would score or win if the battle now ended by V3, each with its holder."""
    return [
        (goal, holder)
        for goal, holder in zip(position.setup.goals, position.progress.claims, strict=True)
        if isinstance(goal, HoldGoal) and holder and goal.is_open_to(holder)
        if not goal.each_turn and not position.outcome
    ]


def final_score(position: Position, side: Side) -> float:
    """If the battle now ended by V3."""
    return score(position, side) + sum(goal.points for goal, holder in places_due(position) if holder is side)


def points_fielded(position: Position, side: Side) -> float:
    return cost_of(unit.creature for unit in position.ever_fielded() if unit.side is side)


def share_lost(position: Position, side: Side) -> Fraction:
    """G6. Exact, since it is compared with the enemy's."""
    lost = losses(position, side)
    return Fraction(lost) / Fraction(points_fielded(position, side)) if lost else Fraction(0)


def broken_side(position: Position) -> Side | None:
    """G6: the side that a victory check would now find beaten."""
    if not (percent := position.setup.breaks_at):
        return None
    west, east = share_lost(position, Side.WEST), share_lost(position, Side.EAST)
    if west == east or max(west, east) < Fraction(percent, 100):
        return None
    return Side.WEST if west > east else Side.EAST
