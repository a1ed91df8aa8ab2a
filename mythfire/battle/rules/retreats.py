"""An attack's results, applied in order until they are done or a player must choose a retreat (C9, R1 to R4)."""

from collections.abc import Sequence

from mythfire.battle.model.board import Board
from mythfire.battle.model.events import Change, Destroyed, Event, Retreated, SetDown
from mythfire.battle.model.position import PendingFall, PendingRetreat, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.rolls import CombatEffect, Harm
from mythfire.battle.model.units import Forces, Unit
from mythfire.battle.rules.victory.endings import check_units_gone
from mythfire.common.words import listed
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Hex, distance, hex_name

Path = tuple[Hex, ...]


def retreat_paths(position: Position, task: PendingFall | PendingRetreat) -> dict[Hex, Path]:
    """Each possible end hex, sorted, with a path to it."""
    unit = position.forces[task.unit]
    paths = _falls(position, unit) if isinstance(task, PendingFall) else _retreats(position, unit, task)
    return {path[-1]: path for path in sorted(paths, key=lambda path: path[-1])}


def paths_away(
    board: Board, start: Hex, flying: bool, foes: Sequence[Hex], steps: int, enemies: Mask = 0
) -> list[Path]:
    """R2: each path whose every step leads away from one of the `foes`, and none into `enemies`."""
    grid = board.grid
    found: list[Path] = []
    for foe in foes:
        paths: list[Path] = [(start,)]
        away = distance(start, foe)
        for step in range(steps):
            barred = enemies | grid.within(foe, away + step)
            paths = [
                (*path, near)
                for path in paths
                for near in board.neighbors[path[-1]]
                if not grid.bit[near] & barred and (flying or board.step_cost(path[-1], near) is not None)
            ]
        found += paths
    return found


def _retreats(position: Position, unit: Unit, retreat: PendingRetreat) -> list[Path]:
    board, forces = position.board, position.forces
    enemies, crowded = forces.held(unit.side.enemy, unit.flying), forces.taken(unit.side, unit.flying)
    paths = paths_away(board, unit.hex, unit.flying, retreat.away_from, retreat.steps, enemies)
    return [path for path in paths if not board.grid.bit[path[-1]] & crowded]


def _falls(position: Position, rider: Unit) -> list[Path]:
    board = position.board
    room = board.standing_mask & ~position.forces.taken(rider.side, flying=False)
    near = board.grid.bit[rider.hex]
    if near & room:
        return [(rider.hex, rider.hex)]
    free = board.grid.hexes(board.grid.grown(near) & room) or board.grid.hexes(room)
    least = min((distance(rider.hex, place) for place in free), default=0)
    return [(rider.hex, place) for place in free if distance(rider.hex, place) == least]


def apply_effects(position: Position, effects: Sequence[CombatEffect]) -> Change:
    """`effects` are those of all the attack's rolls, in order."""
    worst = _worst_for_each(effects)
    deaths = _destroy(position, [effect.unit.id for effect in worst if effect.harm is Harm.DESTROYED], trapped=False)
    after = deaths.position
    retreats = _pending_retreats(after.forces, [effect for effect in worst if effect.harm is not Harm.DESTROYED])
    return deaths.then(_make_forced_retreats(after._replace(pending=after.pending + retreats)))


def why_not_retreat(position: Position, unit: Unit, to: Hex) -> Refusal | None:
    if not position.pending:
        return Refusal("T2", "No retreat is waiting.")
    task = position.pending[0]
    if unit.id != task.unit:
        return Refusal("R4", f"It is the {position.forces[task.unit].name} ({task.unit}) that must be placed now.")
    options = retreat_paths(position, task)
    if to in options:
        return None
    choice = listed(map(hex_name, options), "or")
    if isinstance(task, PendingFall):
        return Refusal("C9", f"The {unit.name} comes down in a nearest free hex: {choice}.")
    steps = "one hex" if task.steps == 1 else "exactly two hexes"
    return Refusal("R2", f"The {unit.name} must retreat {steps} away from its foe, to a free hex: {choice}.")


def make_retreat(position: Position, to: Hex) -> Change:
    """Answers the retreat that waits."""
    placed = _go(position, retreat_paths(position, position.pending[0])[to])
    return placed.then(_make_forced_retreats(placed.position))


def _worst_for_each(effects: Sequence[CombatEffect]) -> list[CombatEffect]:
    """R1: the result that counts also gives the unit its place in the order."""
    worst: dict[str, CombatEffect] = {}
    for effect in effects:
        earlier = worst.get(effect.unit.id)
        if effect.harm > (earlier.harm if earlier else Harm.NONE):
            worst.pop(effect.unit.id, None)
            worst[effect.unit.id] = effect
    return list(worst.values())


def _pending_retreats(forces: Forces, effects: Sequence[CombatEffect]) -> tuple[PendingRetreat, ...]:
    """R3: a pair goes once, at its earlier place, by its longer retreat."""
    retreats: dict[str, PendingRetreat] = {}
    for effect in effects:
        mover = forces[effect.unit.id].mount or effect.unit.id
        retreat = PendingRetreat(mover, int(effect.harm), effect.away_from, (effect.unit.id,))
        if earlier := retreats.get(mover):
            longer = retreat if retreat.steps > earlier.steps else earlier
            retreat = longer._replace(struck=earlier.struck + retreat.struck)
        retreats[mover] = retreat
    return tuple(retreats.values())


def _destroy(position: Position, unit_ids: Sequence[str], *, trapped: bool) -> Change:
    """Riders left without a mount go to the head of what is unsettled (C9)."""
    if not unit_ids:
        return Change(position)
    forces = position.forces
    dead = [forces[unit_id] for unit_id in unit_ids]
    bereft = [partner for unit in dead if (partner := forces.partner(unit)) and partner.id not in unit_ids]
    after = position._replace(
        forces=forces.changed(*(unit._replace(mount=None, rider=None) for unit in bereft), removed=dead),
        fallen=position.fallen + tuple(dead),
        last_loss_turn=position.turn,
        pending=tuple(task for task in position.pending if task.unit not in unit_ids),
    )
    riders = [unit for unit in bereft if unit.mount]
    # Whoever can drop straight down does so before another's choice can take that hex.
    falls = sorted(
        (PendingFall(unit.id) for unit in riders if unit.flying),
        key=lambda fall: after.forces[fall.unit].hex not in retreat_paths(after, fall),
    )
    events: tuple[Event, ...] = (
        *(Destroyed(unit, trapped) for unit in dead),
        *(SetDown(unit, unit.hex) for unit in riders if not unit.flying),
    )
    return Change(after._replace(pending=(*falls, *after.pending)), events)


def _make_forced_retreats(position: Position) -> Change:
    """R4: everything that leaves no choice happens by itself."""
    change = Change(position)
    while (position := change.position).pending:
        task = position.pending[0]
        paths = list(retreat_paths(position, task).values())
        if len(paths) > 1:
            return change
        if paths:
            change = change.then(_go(position, paths[0]))
        else:
            lost = task.struck if isinstance(task, PendingRetreat) else (task.unit,)
            change = change.then(_destroy(position._replace(pending=position.pending[1:]), lost, trapped=True))
    return change.then(check_units_gone(change.position))


def _go(position: Position, path: Path) -> Change:
    task = position.pending[0]
    unit = position.forces[task.unit]
    falling = isinstance(task, PendingFall)
    forces = position.forces.carried(unit, path[-1], flying=unit.flying and not falling)
    event = SetDown(unit, path[-1]) if falling else Retreated(unit, path)
    return Change(position._replace(forces=forces, pending=position.pending[1:]), (event,))
