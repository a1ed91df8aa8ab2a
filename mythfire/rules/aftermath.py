"""Applying an attack's results in order, until they are done or a player must choose (C9, R1, R3, R4)."""

from collections.abc import Sequence

from mythfire.rules.events import Change, Destroyed, Event, Retreated, SetDown
from mythfire.rules.hexes import Hex, hex_name
from mythfire.rules.position import Fall, Position, Rout
from mythfire.rules.refusal import Refusal
from mythfire.rules.retreat import Path, ways_out
from mythfire.rules.rolls import Effect, Harm
from mythfire.rules.units import Forces, Unit
from mythfire.rules.victory import check_destruction
from mythfire.rules.words import listed


def suffer(position: Position, effects: Sequence[Effect]) -> Change:
    """`effects` are those of all the attack's rolls, in order."""
    worst = _worst_for_each(effects)
    deaths = _destroy(position, [effect.unit.id for effect in worst if effect.harm is Harm.DESTROYED], trapped=False)
    after = deaths.position
    routs = _routs(after.forces, [effect for effect in worst if effect.harm is not Harm.DESTROYED])
    return deaths.then(_settle(after._replace(unsettled=after.unsettled + routs)))


def why_not_retreat(position: Position, unit: Unit, to: Hex) -> Refusal | None:
    if not position.unsettled:
        return Refusal("T2", "No retreat is waiting.")
    task = position.unsettled[0]
    if unit.id != task.unit:
        return Refusal("R4", f"It is the {position.forces[task.unit].name} ({task.unit}) that must be placed now.")
    options = ways_out(position, task)
    if to in options:
        return None
    choice = listed(map(hex_name, options), "or")
    if isinstance(task, Fall):
        return Refusal("C9", f"The {unit.name} comes down in a nearest free hex: {choice}.")
    steps = "one hex" if task.steps == 1 else "exactly two hexes"
    return Refusal("R2", f"The {unit.name} must retreat {steps} away from its foe, to a free hex: {choice}.")


def choose(position: Position, to: Hex) -> Change:
    """Answers the retreat that waits."""
    placed = _go(position, ways_out(position, position.unsettled[0])[to])
    return placed.then(_settle(placed.position))


def _worst_for_each(effects: Sequence[Effect]) -> list[Effect]:
    """R1: the result that counts also gives the unit its place in the order."""
    worst: dict[str, Effect] = {}
    for effect in effects:
        earlier = worst.get(effect.unit.id)
        if effect.harm > (earlier.harm if earlier else Harm.NONE):
            worst.pop(effect.unit.id, None)
            worst[effect.unit.id] = effect
    return list(worst.values())


def _routs(forces: Forces, effects: Sequence[Effect]) -> tuple[Rout, ...]:
    """R3: a pair goes once, at its earlier place, by its longer retreat."""
    routs: dict[str, Rout] = {}
    for effect in effects:
        mover = forces[effect.unit.id].mount or effect.unit.id
        rout = Rout(mover, int(effect.harm), effect.away_from, (effect.unit.id,))
        if earlier := routs.get(mover):
            longer = rout if rout.steps > earlier.steps else earlier
            rout = longer._replace(struck=earlier.struck + rout.struck)
        routs[mover] = rout
    return tuple(routs.values())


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
        unsettled=tuple(task for task in position.unsettled if task.unit not in unit_ids),
    )
    riders = [unit for unit in bereft if unit.mount]
    # Whoever can drop straight down does so before another's choice can take that hex.
    falls = sorted(
        (Fall(unit.id) for unit in riders if unit.flying),
        key=lambda fall: after.forces[fall.unit].hex not in ways_out(after, fall),
    )
    events: tuple[Event, ...] = (
        *(Destroyed(unit, trapped) for unit in dead),
        *(SetDown(unit, unit.hex) for unit in riders if not unit.flying),
    )
    return Change(after._replace(unsettled=(*falls, *after.unsettled)), events)


def _settle(position: Position) -> Change:
    """R4: everything that leaves no choice happens by itself."""
    change = Change(position)
    while (position := change.position).unsettled:
        task = position.unsettled[0]
        paths = list(ways_out(position, task).values())
        if len(paths) > 1:
            return change
        if paths:
            change = change.then(_go(position, paths[0]))
        else:
            lost = task.struck if isinstance(task, Rout) else (task.unit,)
            change = change.then(_destroy(position._replace(unsettled=position.unsettled[1:]), lost, trapped=True))
    return change.then(check_destruction(change.position))


def _go(position: Position, path: Path) -> Change:
    task = position.unsettled[0]
    unit = position.forces[task.unit]
    falling = isinstance(task, Fall)
    forces = position.forces.carried(unit, path[-1], flying=unit.flying and not falling)
    event = SetDown(unit, path[-1]) if falling else Retreated(unit, path)
    return Change(position._replace(forces=forces, unsettled=position.unsettled[1:]), (event,))
