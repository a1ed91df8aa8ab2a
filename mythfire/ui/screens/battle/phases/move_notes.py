"""The note beside a ghost: what a move would cost, open up and risk."""

from collections.abc import Iterator, Sequence

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.rolls import Roll
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.forecast import outright_chance
from mythfire.battle.rules.movement import speed_of
from mythfire.battle.rules.prayer import why_not_pray
from mythfire.battle.rules.victory.exits import may_exit
from mythfire.battle.rules.victory.goals import check_named_units, winners
from mythfire.battle.text.unit_names import UnitNames, names_of
from mythfire.common.words import counted, exact_percent, signed
from mythfire.geometry.hexes import Hex, hex_name
from mythfire.play.assist.group_move import MoveMode
from mythfire.play.assist.outlook import ATTACKS_SHOWN, Obstacle, Outlook, Trap, outlook
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Span
from mythfire.ui.screens.battle.phases.group_selection import GroupPreview, GroupSelection
from mythfire.ui.screens.battle.phases.unit_selection import MovePreview

_WARNING = theme.NOTE.colored(palette.WARNING)
_OPENING = theme.NOTE.colored(palette.GOLD)
_MOST_NAMED = 2
_OBSTACLES = {
    Obstacle.FRIENDS: "friends are in the way",
    Obstacle.TERRAIN: "the terrain is in the way",
    Obstacle.EDGE: "the board ends",
}


def move_note(position: Position, preview: MovePreview, goal: Hex | None) -> Iterator[Span]:
    """`goal` is the hex that is pointed at."""
    arrived, cost, found = preview.arrived, preview.route.cost, preview.outlook
    speed = speed_of(arrived, arrived.flying)
    used = f"{cost} of {speed} moves" if cost <= speed else "One step takes its whole move"
    yield used + ", then stops" * bool(preview.stopped_by), theme.LABEL
    if preview.stopped_by:
        yield f"Zone of control of {_few(UnitNames(position.all_units()), preview.stopped_by)}", theme.NOTE
    elif goal is not None and goal != arrived.hex and not found.attacks:
        yield f"As far as it can go toward {hex_name(goal)}", theme.NOTE
    if arrived.mount:
        yield f"Mounts the {position.forces[arrived.mount].name}", theme.NOTE
    if may_exit(position, arrived):
        yield "It may then leave the board. X does both", _OPENING
    yield from _chances(position, found, arrived.id)
    yield from (_trap_words(trap, arrived) for trap in found.traps)
    if position.forces[arrived.id].on_wax_wings and not arrived.flying:
        yield "Lands, and never flies again", _WARNING
    if preview.stranded:
        yield f"Leaves the {names_of(preview.stranded)} out of command", _WARNING
    if preview.is_left_leaderless:
        yield "Out of command there, and no leader can follow", _WARNING


def standing_note(position: Position, unit: Unit) -> list[Span]:
    """For a unit that stays where it is. Nothing if it is out of the fight."""
    found = outlook(position, position, unit)
    traps = [_trap_words(trap, unit) for trap in found.traps]
    return [*_chances(position, found, unit.id), *traps] if found.attacks or found.danger else []


def group_note(
    position: Position, group: GroupSelection, preview: GroupPreview, found: Outlook | None
) -> Iterator[Span]:
    """`found` is the outlook, once it has been worked out."""
    plan, moving, size = preview.plan, len(preview.moves), len(group.members)
    who = ("Both" if size == 2 else f"All {size}") if moving == size else f"{moving or 'None'} of {size}"
    pace = f", at most {counted(group.planner.pace, 'hex')}" * (group.mode is MoveMode.MARCH and moving > 0)
    yield f"{who} will {group.mode.value.lower()}{pace}", theme.LABEL
    if plan.stops_short_of_a_zone:
        yield "They stop short of the enemy's zones. Charge (3) goes in", theme.NOTE
    if plan.waits_for_a_leader:
        yield "Some hold back to stay in command", theme.NOTE
    if preview.in_place and group.mode is MoveMode.CHARGE:
        yield f"In place already, or of no use there: {names_of(preview.in_place)}", theme.NOTE
    if preview.stuck:
        yield f"Out of command, so staying: {names_of(preview.stuck)}", theme.NOTE
    if leavers := [unit for unit in preview.arrived if may_exit(position, unit)]:
        yield f"May then leave the board: {names_of(leavers)}", _OPENING
    if found:
        yield from _chances(position, found, "")
        if found.traps:
            yield f"Could be left no retreat: {names_of(trap.unit for trap in found.traps)}", _WARNING
    if lost := [*preview.stranded, *preview.leaderless]:
        yield f"Leaves the {names_of(lost)} out of command", _WARNING


def _chances(position: Position, found: Outlook, unit_id: str) -> Iterator[Span]:
    names = UnitNames(position.all_units())
    for attack in found.attacks[:ATTACKS_SHOWN]:
        partners, targets = [part.unit for part in attack.parts if part.unit.id != unit_id], attack.roll.targets
        company = ""
        if unit_id and partners:
            company = ", even without it" if targets[0] in found.needless else f", with {_few(names, partners)}"
        yield (
            f"{signed(attack.roll.column)} on {names.in_a_sentence(targets)}{company}: {attack.chances_in_words}",
            _OPENING,
        )
    if found.danger:
        yield (
            _danger_words(position, names, found.danger, unit_id),
            _WARNING if outright_chance(found.danger) else theme.NOTE,
        )
    else:
        yield f"No enemy could attack {'it' if unit_id else 'them'} there", theme.NOTE


def _trap_words(trap: Trap, unit: Unit) -> Span:
    if trap.unit.id in (unit.id, unit.mount):
        return f"Could be left no retreat: {_OBSTACLES[trap.obstacle]}", _WARNING
    return f"Could leave your {trap.unit.name} no retreat", _WARNING


def _few(names: UnitNames, units: Sequence[Unit]) -> str:
    return names.in_a_sentence(units) if len(units) <= _MOST_NAMED else counted(len(units), "unit")


def _danger_words(position: Position, names: UnitNames, roll: Roll, unit_id: str) -> str:
    (target,), chance, by = roll.targets, outright_chance(roll), _few(names, roll.attackers)
    whom = "it" if target.id == unit_id else f"your {names.of(target)}"
    may_pray = 0 < chance < 1 and not roll.is_duel and not why_not_pray(position, position.side.enemy)
    words = f"Enemy's best: {signed(roll.column)} by {by}, {exact_percent(chance)} to destroy {whom}"
    after = position._replace(fallen=(*position.fallen, target))
    is_fatal = chance > 0 and target.side.enemy in winners(check_named_units(after))
    return words + ", or surely by prayer" * may_pray + ". That would lose the battle" * is_fatal
