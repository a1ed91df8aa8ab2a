"""Every way that a battle ends (V1 to V3, G1, G4, G6)."""

from mythfire.battle.model.events import Change, Ended
from mythfire.battle.model.position import Ending, Outcome, Phase, Position, Victory
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.targeting import why_not_aim, why_not_wield
from mythfire.battle.rules.victory.goals import check_named_units, check_places, score_places_due, winners
from mythfire.battle.rules.victory.score import broken_side, score


def units_in_play(position: Position, side: Side) -> list[Unit]:
    """On the board, or still to come."""
    return position.forces.of(side) + [unit for unit in position.progress.to_come if unit.side is side]


def attack_points(position: Position, side: Side) -> float:
    """V2."""
    return sum(unit.creature.attack_points for unit in units_in_play(position, side))


def quiet_turns_left(position: Position) -> int:
    """V3: turns until a battle without goals ends if nobody falls, this one included."""
    return position.last_loss_turn + position.setup.quiet_limit - position.turn + 1


def turns_left(position: Position) -> tuple[int, Ending]:
    """V3: by whichever of its two clocks runs out first. Goals stop the quiet one."""
    quiet, last = quiet_turns_left(position), position.setup.last_turn
    if last and (last - position.turn + 1 <= quiet or position.setup.goals):
        return last - position.turn + 1, Ending.LAST_TURN
    return quiet, Ending.QUIET


def check_units_gone(position: Position) -> Change:
    """G3, G4 and V1, once an attack is fully resolved or a unit has left."""
    if not position.setup.goals:
        return _check_destruction(position)
    change = check_named_units(position)
    return change.then(_won_by_goal(change) or _check_destruction(change.position))


def resign(position: Position, side: Side) -> Change:
    return _finish(position, side.enemy, Victory.MAJOR, Ending.RESIGNATION)


def end_on_points(position: Position, cause: Ending) -> Change:
    """V3. If both sides have a goal that wins, the scores decide after all."""
    change = score_places_due(position)
    after = change.position
    if len(won := winners(change)) == 1:
        return change.then(_finish(after, won.pop(), Victory.MAJOR, Ending.GOAL))
    return change.then(_on_points(after, score(after, Side.WEST) - score(after, Side.EAST), cause))


def victory_check(position: Position) -> Change:
    """At the end of a turn. The battle goes on unless the position that it gives has an outcome."""
    if not position.setup.goals:
        return _breaking(position) or _stalemate(position) or _clock(position)
    change = check_places(position)
    return change.then(_won_by_goal(change) or _breaking(change.position) or _clock(change.position))


def _won_by_goal(change: Change) -> Change | None:
    if not (won := winners(change)):
        return None
    if len(won) > 1:
        return end_on_points(change.position, Ending.GOAL)
    return _finish(change.position, won.pop(), Victory.MAJOR, Ending.GOAL)


def _check_destruction(position: Position) -> Change:
    if position.forces.occupied(Side.WEST) and position.forces.occupied(Side.EAST):
        return Change(position)
    west, east = units_in_play(position, Side.WEST), units_in_play(position, Side.EAST)
    if west and east:
        return Change(position)
    if any(not units_in_play(position, unit.side) for unit in position.progress.departed):
        return end_on_points(position, Ending.DEPARTURE)
    return _finish(position, Side.WEST if west else Side.EAST if east else None, Victory.MAJOR, Ending.DESTRUCTION)


def _breaking(position: Position) -> Change | None:
    beaten = broken_side(position)
    return _finish(position, beaten.enemy, Victory.MAJOR, Ending.BREAKING) if beaten else None


def _stalemate(position: Position) -> Change | None:
    if position.setup.replacements or any(_could_ever_attack(position, side) for side in Side):
        return None
    lead = attack_points(position, Side.WEST) - attack_points(position, Side.EAST)
    return _on_points(position, lead, Ending.STALEMATE)


def _clock(position: Position) -> Change:
    left, clock = turns_left(position)
    return end_on_points(position, clock) if left <= 1 else Change(position)


def _could_ever_attack(position: Position, side: Side) -> bool:
    """V2."""
    units = units_in_play(position, side)
    for target in map(_afoot, units_in_play(position, side.enemy)):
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
