"""Where a beaten unit or a fallen rider goes."""

from mythfire.battle.model.orders import Retreat
from mythfire.battle.model.position import Position
from mythfire.battle.rules.leadership import in_command
from mythfire.battle.rules.retreats import retreat_paths
from mythfire.geometry.hexes import Hex, distance


def best_retreat(position: Position) -> Retreat:
    """In command if it can be; then with few enemies beside it, on good ground, and near its friends."""
    task, forces = position.pending[0], position.forces
    unit = forces[task.unit]

    def drawbacks(place: Hex) -> tuple[int, ...]:
        return (
            not in_command(forces, unit._replace(hex=place)),
            sum(distance(place, enemy.hex) == 1 for enemy in forces.of(unit.side.enemy)),
            0 if unit.flying else position.board.terrain[place].shift,
            sum(distance(place, friend.hex) for friend in forces.of(unit.side)),
        )

    return Retreat(unit.id, min(retreat_paths(position, task), key=drawbacks))
