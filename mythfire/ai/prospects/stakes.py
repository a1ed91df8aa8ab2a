"""What hangs over a position: the attacks that are ready, and the enemy's reply."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from mythfire.ai.tactics.danger import Danger
from mythfire.ai.tactics.offense import Harvest, Offense
from mythfire.ai.tactics.plan import Plan
from mythfire.ai.tactics.retreating import best_retreat
from mythfire.ai.tactics.scene import Piece, Scene
from mythfire.rules.aftermath import choose
from mythfire.rules.options import full_attack
from mythfire.rules.position import Done, Phase, Position
from mythfire.rules.sides import Side
from mythfire.rules.turn import end_phase


class Stakes(NamedTuple):
    side: Side
    """The side that has moved last, and may have attacks left to make."""
    attacks: float
    """The points that it can expect of them."""
    reply: float
    """The points that it can expect to lose in the enemy's turn."""


def retreated(position: Position) -> Position:
    """With the retreats that wait made as the computer would make them."""
    while position.unsettled:
        position = choose(position, best_retreat(position).to).position
    return position


def settled(position: Position) -> Position:
    """With retreats made, and on to the next phase in which to move or attack."""
    position = retreated(position)
    while position.phase is Phase.REPLACEMENT or (position.phase is Phase.COMBAT and not _can_attack(position)):
        position = end_phase(position).position
    return position


def stakes_of(position: Position) -> Stakes:
    """For a settled position. In a movement phase, every unit counts as yet to move."""
    is_fighting = position.phase is Phase.COMBAT
    scene = Scene(position if is_fighting else position._replace(side=position.side.enemy, done=Done()))
    plan = Plan.standing_still(scene)
    gain, deaths = Offense(scene).harvest(plan) if is_fighting else Harvest(0, {})
    return Stakes(
        scene.position.side, _in_points(gain, scene.theirs), _in_points(Danger(scene).reply(plan, deaths), scene.ours)
    )


def _can_attack(position: Position) -> bool:
    """Stops at the first attack, since a large battle has dozens."""
    forces, near = position.forces, 0
    for unit in forces.of(position.side):
        near |= forces.grid.within(unit.hex, unit.creature.longest_range)
    enemies = forces.of(position.side.enemy)
    return any(near & forces.grid.bit[enemy.hex] and full_attack(position, [enemy]) for enemy in enemies)


def _in_points(worth: float, army: Sequence[Piece]) -> float:
    """The planner prices leaders and Heroes above their cost."""
    return sum(piece.creature.cost for piece in army) * min(1, worth / fsum(piece.worth for piece in army))
