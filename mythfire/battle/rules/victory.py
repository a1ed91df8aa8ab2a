"""Every way that a battle ends (V1 to V3)."""

from mythfire.battle.model.events import Change, Ended
from mythfire.battle.model.position import Ending, Outcome, Phase, Position, Victory
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.targeting import why_not_aim, why_not_wield


def losses(position: Position, side: Side) -> float:
    """V3: in buy points."""
    return cost_of(unit.creature for unit in position.fallen if unit.side is side)


def attack_points(position: Position, side: Side) -> float:
    """V2."""
    return sum(unit.creature.attack_points for unit in position.forces.of(side))


def quiet_turns_left(position: Position) -> int:
    """V3: turns until the battle ends if nobody falls, this one included."""
    return position.last_loss_turn + position.setup.quiet_limit - position.turn + 1


def turns_left(position: Position) -> tuple[int, Ending]:
    """V3: by whichever of its two clocks runs out first."""
    quiet, last = quiet_turns_left(position), position.setup.last_turn
    if last and last - position.turn + 1 <= quiet:
        return last - position.turn + 1, Ending.LAST_TURN
    return quiet, Ending.QUIET


def check_destruction(position: Position) -> Change:
    """V1, once an attack is fully resolved."""
    west, east = position.forces.occupied(Side.WEST), position.forces.occupied(Side.EAST)
    if west and east:
        return Change(position)
    return _finish(position, Side.WEST if west else Side.EAST if east else None, Victory.MAJOR, Ending.DESTRUCTION)


def resign(position: Position, side: Side) -> Change:
    return _finish(position, side.enemy, Victory.MAJOR, Ending.RESIGNATION)


def end_on_points(position: Position, cause: Ending) -> Change:
    """V3."""
    return _on_points(position, losses(position, Side.EAST) - losses(position, Side.WEST), cause)


def victory_check(position: Position) -> Change | None:
    """At the end of a turn. None lets the battle go on."""
    setup = position.setup
    if (
        not setup.replacements
        and not _could_ever_attack(position, Side.WEST)
        and not _could_ever_attack(position, Side.EAST)
    ):
        lead = attack_points(position, Side.WEST) - attack_points(position, Side.EAST)
        return _on_points(position, lead, Ending.STALEMATE)
    left, clock = turns_left(position)
    return end_on_points(position, clock) if left <= 1 else None


def _could_ever_attack(position: Position, side: Side) -> bool:
    """V2."""
    units = position.forces.of(side)
    for target in map(_afoot, position.forces.of(side.enemy)):
        strength = 0.0
        for unit in map(_afoot, units):
            for weapon in unit.creature.attacks:
                if not (why_not_wield(unit, weapon) or why_not_aim(unit, weapon, target)):
                    strength += weapon.strength * weapon.most_against(target.creature.size)
            if strength >= 1:
                return True
    return False


def _afoot(unit: Unit) -> Unit:
    return unit._replace(flying=not unit.creature.walk, mount=None) if unit.flying or unit.mount else unit


def _on_points(position: Position, lead_of_west: float, cause: Ending) -> Change:
    winner = None if lead_of_west == 0 else Side.WEST if lead_of_west > 0 else Side.EAST
    return _finish(position, winner, Victory.MINOR, cause)


def _finish(position: Position, winner: Side | None, kind: Victory, cause: Ending) -> Change:
    outcome = Outcome(winner, kind if winner else Victory.DRAW, cause)
    return Change(position._replace(phase=Phase.OVER, pending=(), outcome=outcome), (Ended(outcome),))
