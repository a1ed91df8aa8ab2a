"""The orders of a movement phase that no plan is made for: entering, rallying and leaving."""

from mythfire.ai.army import needs
from mythfire.ai.distances import walking_distances
from mythfire.battle.model.goals import SlayGoal
from mythfire.battle.model.orders import Enter, Exit, Rally
from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Result, Tables
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.arrivals import entry_hexes, units_due
from mythfire.battle.rules.leadership import in_command, may_rally
from mythfire.battle.rules.odds import odds_of
from mythfire.battle.rules.victory.endings import turns_left
from mythfire.battle.rules.victory.exits import exit_board, exits_for, may_exit
from mythfire.battle.rules.victory.score import score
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
    """Whether a move could bring it to a goal, to a leader, or to a fight that its side could win something by."""
    friends, enemies = position.forces.of(unit.side), position.forces.of(unit.side.enemy)
    stride = _stride(unit)
    leaders = (each for each in friends if each.creature.leads)
    if position.setup.goals or any(distance(unit.hex, each.hex) <= each.creature.leads + stride for each in leaders):
        return True
    is_near = any(distance(unit.hex, each.hex) <= max(stride, _stride(each)) + 1 for each in enemies)
    if not _could_destroy_any(friends, enemies, position.setup.tables):
        return is_near and score(position, unit.side) > score(position, unit.side.enemy)
    return is_near or unit.creature.cost >= _TRIFLE * cost_of(each.creature for each in friends)


def _stride(unit: Unit) -> int:
    return max(unit.creature.walk, unit.creature.fly)


def _could_destroy_any(army: list[Unit], enemies: list[Unit], tables: Tables) -> bool:
    """By the table, if all joined in, in the open."""
    strength = int(sum(needs.best_strength(unit.creature) for unit in army))
    if not (strength and enemies):
        return False
    best = max(tables.columns[0], odds_of(strength, min(enemy.creature.defense for enemy in enemies)))
    return any(Result.DX in tables.combat[column] for column in tables.columns if column <= best)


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
    """Followers go before their leaders."""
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
