"""What a unit could do from where it stands, and what could be done to it, before the movement phase is over."""

from collections.abc import Collection, Iterator, Sequence
from enum import Enum
from itertools import product
from typing import NamedTuple

from mythfire.battle.model.position import Position
from mythfire.battle.model.rolls import Roll
from mythfire.battle.model.tables import Trait
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.forecast import outright_chance
from mythfire.battle.rules.leadership import in_command, would_follow
from mythfire.battle.rules.movement import end_mask
from mythfire.battle.rules.odds import rolls_of
from mythfire.battle.rules.retreats import paths_away
from mythfire.battle.rules.targeting import AttackPart, can_hit, may_join_up, strike_hexes, why_not_together
from mythfire.battle.rules.threats import firing_positions
from mythfire.battle.rules.turn import in_combat
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Hex, distance
from mythfire.play.assist.attack_proposal import ProposedAttack, best_first, propose_attack, surplus_attackers

ATTACKS_SHOWN = 2
_LONGEST_RETREAT = 2


class Obstacle(Enum):
    FRIENDS = "friends"
    TERRAIN = "the terrain"
    EDGE = "the board's edge"


class Trap(NamedTuple):
    """An enemy could attack from somewhere that leaves a retreat no way out."""

    unit: Unit
    obstacle: Obstacle


class Outlook(NamedTuple):
    attacks: list[ProposedAttack]
    """That it could make with its friends as they stand, the best first."""
    danger: Roll | None
    """The enemy's best attack on it, or on its rider."""
    traps: list[Trap]
    """Its own, and those of friends whose way out it takes."""
    needless: Collection[Unit] = ()
    """The targets against which it would add nothing."""


def outlook(before: Position, after: Position, unit: Unit) -> Outlook:
    """For a unit that has come to where it is in `after`."""
    enemy = EnemyReach(after)
    friends = [
        friend
        for friend in after.forces.of(unit.side)
        if friend.flying == unit.flying and not friend.mount and 0 < distance(friend.hex, unit.hex) <= _LONGEST_RETREAT
    ]
    traps = [trap for friend in friends if (trap := enemy.trap(friend)) and trap.obstacle is Obstacle.FRIENDS]
    if traps:
        earlier = EnemyReach(before)
        traps = [trap for trap in traps if not earlier.trap(before.forces[trap.unit.id])]
    own = enemy.trap(after.forces[unit.mount or unit.id])
    attacks, combat = attacks_by(after, unit), in_combat(after)
    needless = [
        attack.roll.targets[0]
        for attack in attacks[:ATTACKS_SHOWN]
        if not unit.rider and unit in surplus_attackers(combat, attack.parts, attack.roll.targets)
    ]
    return Outlook(attacks, enemy.worst_attack(_with_rider(after, unit)), [own, *traps] if own else traps, needless)


def group_outlook(after: Position, units: Sequence[Unit]) -> Iterator[Outlook | None]:
    """Gives None after each piece of the work, and at last the outlook, with all the attacks that the side would have.

    `units` ride nothing.
    """
    enemy, combat, attacks, traps = EnemyReach(after), in_combat(after), [], []
    for unit in units:
        traps.append(enemy.trap(unit))
        enemy.worst_attack(_with_rider(after, unit))
        yield None
    for target in after.forces.of(after.side.enemy):
        attacks.append(propose_attack(combat, [target]))
        yield None
    danger = enemy.worst_attack([each for unit in units for each in _with_rider(after, unit)])
    yield Outlook(best_first(attacks), danger, list(filter(None, traps)))


def attacks_by(position: Position, unit: Unit) -> list[ProposedAttack]:
    """That the unit or its rider could join if movement ended now, the best first."""
    combat, attacks = in_combat(position), []
    for enemy in position.forces.of(unit.side.enemy):
        pair = _with_rider(position, unit)
        strikers = [each for each in pair if any(can_hit(each, weapon, enemy) for weapon in each.creature.attacks)]
        if strikers and (attack := propose_attack(combat, [enemy], including=[strikers[0].id])):
            attacks.append(attack)
    return best_first(attacks)


def is_beyond_every_leader(position: Position, unit: Unit) -> bool:
    """It is out of command, and no leader that has yet to move could come near enough."""
    if in_command(position.forces, unit):
        return False
    grid, forces = position.board.grid, position.forces
    for leader in forces.of(unit.side):
        movers = [forces[each] for each in (leader.id, leader.mount) if each and each not in position.done.moved]
        near = grid.within(unit.hex, leader.creature.leads) if would_follow(leader, unit) else 0
        if near and any(end_mask(position, mover, flying) & near for mover in movers for flying in (False, True)):
            return False
    return True


_Station = tuple[Hex, bool, str | None]
"""A place that only one attacker can have: a hex, a layer, and any mount that it rides."""


class EnemyReach:
    """What the side that is not choosing could do in its next turn, at worst, as `threat_of` supposes it."""

    def __init__(self, position: Position) -> None:
        self._position, self._grid = position, position.board.grid
        enemies = position.forces.of(position.chooser.enemy)
        self._poses = [pose for enemy in enemies for pose in firing_positions(position, enemy) if pose[1]]
        self._best: dict[str, Roll | None] = {}
        self._ways: dict[str, list[tuple[AttackPart, Mask]]] = {}

    def worst_attack(self, units: Sequence[Unit]) -> Roll | None:
        """Of the best attacks on each, the one that costs the most."""
        rolls = filter(None, map(self.best_attack_on, units))
        return max(
            rolls, key=lambda roll: (outright_chance(roll) * roll.targets[0].creature.cost, roll.column), default=None
        )

    def best_attack_on(self, target: Unit) -> Roll | None:
        """By all who could find room round it."""
        if target.id not in self._best:
            ways = self._ways_to_strike(target)
            strongest = list({part.unit.id: part for part, _ in sorted(ways, key=lambda way: way[0].strength)}.values())
            by_strength = sorted(strongest, key=lambda part: -part.strength)
            # A Hero's second die can be worth more than the strength whose place it takes.
            hero_first = sorted(by_strength, key=lambda part: not part.unit.creature.is_hero)
            orders = [by_strength] if hero_first == by_strength else [by_strength, hero_first]
            teams = [self._placed(team, target) for order in orders for team in may_join_up(order, [target])]
            legal = (team for team in teams if not why_not_together(team, [target]))
            rolls = (rolls_of(self._position, team, [target])[0] for team in legal)
            self._best[target.id] = max(rolls, key=lambda roll: (outright_chance(roll), roll.column), default=None)
        return self._best[target.id]

    def trap(self, unit: Unit) -> Trap | None:
        """For a unit that rides nothing. Enemies in the way are left aside, since they will have moved."""
        board, pair, stations = self._position.board, _with_rider(self._position, unit), 0
        for target in pair:
            for _, hexes in self._ways_to_strike(target):
                stations |= hexes
        friends = self._position.forces.held(unit.side, unit.flying)
        is_steadfast = all(Trait.STEADFAST in each.creature.traits for each in pair)
        for steps in (2,) if is_steadfast else (1, 2):
            for foe in self._grid.hexes(stations):
                paths = paths_away(board, unit.hex, unit.flying, [foe], steps)
                if all(self._grid.bit[path[-1]] & friends for path in paths):
                    by_air = paths_away(board, unit.hex, True, [foe], steps)
                    obstacle = Obstacle.FRIENDS if paths else Obstacle.TERRAIN if by_air else Obstacle.EDGE
                    return Trap(unit, obstacle) if self.worst_attack(pair) else None
        return None

    def _ways_to_strike(self, target: Unit) -> list[tuple[AttackPart, Mask]]:
        """Each with the hexes that it could be made from."""
        if target.id not in self._ways:
            self._ways[target.id] = [
                (AttackPart(posed, weapon, heads), hexes)
                for posed, stations in self._poses
                if stations & self._grid.within(target.hex, posed.creature.longest_range)
                for weapon in posed.creature.attacks
                if (heads := weapon.most_against(target.creature.size))
                and (hexes := stations & strike_hexes(self._grid, posed, weapon, target))
            ]
        return self._ways[target.id]

    def _placed(self, team: Sequence[AttackPart], target: Unit) -> list[AttackPart]:
        """The first get their places first, and shift to others to let more in."""
        options = {part.unit.id: dict(self._stations(part, target)) for part in team}
        holders: dict[_Station, str] = {}

        def find_place(unit_id: str, tried: set[_Station]) -> bool:
            for station in sorted(options[unit_id], key=holders.__contains__):
                if station not in tried:
                    tried.add(station)
                    if station not in holders or find_place(holders[station], tried):
                        holders[station] = unit_id
                        return True
            return False

        for part in team:
            find_place(part.unit.id, set())
        placed = ((options[unit_id][station], station[0]) for station, unit_id in holders.items())
        return [part._replace(unit=part.unit._replace(hex=place)) for part, place in placed]

    def _stations(self, strongest: AttackPart, target: Unit) -> Iterator[tuple[_Station, AttackPart]]:
        """On foot and adjacent first, where the target's cover does not count."""
        close = self._grid.within(target.hex, 1)
        ways = [way for way in self._ways_to_strike(target) if way[0].unit.id == strongest.unit.id]
        for flying, ring in product((False, True), (close, ~close)):
            for part, hexes in ways:
                if part.strength == strongest.strength and part.unit.flying == flying:
                    for place in self._grid.hexes(hexes & ring):
                        yield (place, flying, part.unit.mount), part


def _with_rider(position: Position, unit: Unit) -> list[Unit]:
    return [unit, position.forces[unit.rider]] if unit.rider else [unit]
