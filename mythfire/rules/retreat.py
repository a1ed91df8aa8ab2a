"""Where a beaten unit (R2) or a fallen rider (C9) may go."""

from mythfire.rules.hexes import Hex, distance
from mythfire.rules.position import Fall, Position, Rout
from mythfire.rules.stacking import taken
from mythfire.rules.units import Unit

Path = tuple[Hex, ...]


def ways_out(position: Position, task: Fall | Rout) -> dict[Hex, Path]:
    """Each possible end hex, sorted, with a path to it."""
    unit = position.forces[task.unit]
    paths = _falls(position, unit) if isinstance(task, Fall) else _retreats(position, unit, task)
    return {path[-1]: path for path in sorted(paths, key=lambda path: path[-1])}


def _retreats(position: Position, unit: Unit, rout: Rout) -> list[Path]:
    board, grid = position.board, position.forces.grid
    enemies = position.forces.held(unit.side.enemy, unit.flying)
    crowded = taken(position.forces, unit.side, unit.flying)
    found: list[Path] = []
    for opponent in rout.away_from:
        paths: list[Path] = [(unit.hex,)]
        away = distance(unit.hex, opponent)
        for step in range(rout.steps):
            barred = enemies | grid.within(opponent, away + step)
            paths = [
                (*path, near)
                for path in paths
                for near in board.neighbors[path[-1]]
                if not grid.bit[near] & barred and (unit.flying or board.step_cost(path[-1], near) is not None)
            ]
        found += [path for path in paths if not grid.bit[path[-1]] & crowded]
    return found


def _falls(position: Position, rider: Unit) -> list[Path]:
    board = position.board
    room = board.standing_mask & ~taken(position.forces, rider.side, flying=False)
    near = board.grid.bit[rider.hex]
    if near & room:
        return [(rider.hex, rider.hex)]
    free = board.grid.hexes(board.grid.grown(near) & room) or board.grid.hexes(room)
    least = min((distance(rider.hex, place) for place in free), default=0)
    return [(rider.hex, place) for place in free if distance(rider.hex, place) == least]
