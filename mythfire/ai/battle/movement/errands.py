"""The orders of a movement phase that no plan is made for: entering, rallying and leaving."""

from mythfire.ai.army import needs
from mythfire.ai.distances import walking_distances
from mythfire.battle.model.goals import SlayGoal
from mythfire.battle.model.orders import Enter, Exit, Rally
from mythfire.battle.model.position import Position
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.arrivals import entry_hexes, units_due
from mythfire.battle.rules.leadership import in_command, may_rally
from mythfire.battle.rules.victory.endings import turns_left
from mythfire.battle.rules.victory.exits import exit_board, exits_for, may_exit
from mythfire.geometry.hexes import Hex, distance

_TRIFLE = 0.1
"""A straggler that is less than this share of its army is not worth a die in every turn, far from everyone."""


def next_errand(position: Position) -> Enter | Rally | None:
    """What comes before any plan is made. An arrival may be a leader, and then spares a rally."""
    return next_entry(position) or next_rally(position)


def next_rally(position: Position) -> Rally | None:
    units = position.forces.of(position.side)
    return next((Rally(unit.id) for unit in units if may_rally(position, unit) and _is_of_use(position, unit)), None)


def _is_of_use(position: Position, unit: Unit) -> bool:
    """Whether a move could bring it to a goal, a leader or a fight, or out of one."""
    if position.setup.goals:
        return True
    creature, friends = unit.creature, position.forces.of(unit.side)
    stride = max(creature.walk, creature.fly)
    for other in position.forces:
        its = other.creature
        reach = its.leads and its.leads + stride if other.side is unit.side else max(its.walk, its.fly, stride) + 1
        if reach and distance(unit.hex, other.hex) <= reach:
            return True
    army = [friend.creature for friend in friends]
    return creature.cost >= _TRIFLE * cost_of(army) and sum(each.attack_points for each in army) > 1


def next_entry(position: Position) -> Enter | None:
    """Leaders first, and each as far forward as it can be in command and beside no enemy."""
    due = sorted(units_due(position), key=lambda unit: -unit.creature.leads)
    if not (choice := next(((unit, places) for unit in due if (places := entry_hexes(position, unit))), None)):
        return None
    (unit, places), forces, board = choice, position.forces, position.board
    enemies = forces.of(position.side.enemy)
    sought = [place for goal in position.setup.goals if not isinstance(goal, SlayGoal) for place in goal.hexes]
    march = walking_distances(board, board.grid.mask(sought or [enemy.hex for enemy in enemies] or places))

    def drawbacks(place: Hex) -> tuple[bool, int, int]:
        is_stray = needs.follows(unit.creature) and not in_command(forces, unit._replace(hex=place))
        return is_stray, sum(distance(place, enemy.hex) == 1 for enemy in enemies), march[place]

    return Enter(unit.id, min(places, key=drawbacks))


def next_exit(position: Position) -> Exit | None:
    """Once the moves are made. Followers go before their leaders."""
    if not position.setup.goals:
        return None
    units = sorted(position.forces.of(position.side), key=lambda unit: (unit.creature.leads, bool(unit.mount)))
    return next((Exit(unit.id) for unit in units if may_exit(position, unit) and _should_leave(position, unit)), None)


def _should_leave(position: Position, unit: Unit) -> bool:
    after = exit_board(position, unit).position
    is_last_chance = turns_left(position)[0] == 1
    if after.outcome:
        return after.outcome.winner is unit.side or is_last_chance
    if is_last_chance or any(goal.units for goal in exits_for(position, unit) if unit.hex in goal.hexes):
        return True
    # A leader waits for those that only it commands.
    return not any(
        in_command(position.forces, friend) and not in_command(after.forces, friend)
        for friend in after.forces.of(unit.side)
    )
