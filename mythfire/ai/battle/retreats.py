"""Where a beaten unit or a fallen rider goes."""

from functools import partial

from mythfire.battle.model.orders import Retreat
from mythfire.battle.model.position import Position
from mythfire.battle.rules.leadership import in_command
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.geometry.hexes import Hex, distance


def best_retreat(position: Position) -> Retreat:
    task = position.pending[0]
    return Retreat(task.unit, min(retreat_paths(position, task), key=partial(drawbacks, position)))


def drawbacks(position: Position, place: Hex) -> tuple[int, int, int, int]:
    """Of a hex for the unit that waits: no command, enemies beside it, poor ground, and distance from its friends."""
    forces = position.forces
    unit = forces[position.pending[0].unit]
    return (
        not in_command(forces, unit._replace(hex=place)),
        sum(distance(place, enemy.hex) == 1 for enemy in forces.of(unit.side.enemy)),
        0 if unit.flying else position.board.terrain[place].shift,
        sum(distance(place, friend.hex) for friend in forces.of(unit.side)),
    )
