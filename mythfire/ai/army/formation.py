"""Drawing an army up in its zone."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from mythfire.ai.army import needs
from mythfire.ai.distances import walking_distances
from mythfire.battle.model.board import Board
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Trait
from mythfire.battle.model.units import Unit
from mythfire.battle.rules.deployment import Deployment
from mythfire.battle.rules.leadership import in_command
from mythfire.geometry.bitboards import Mask
from mythfire.geometry.hexes import Hex, distance

_NEAREST_TRIED = 12
_RANDOM_MARCH = 2.0
"""Hexes of marching that the seed may add to a hex, when the army picks where to gather."""


class _Stack(NamedTuple):
    """What takes up one place: a unit, with its rider if it has one."""

    unit: Unit
    rider: Unit | None

    @property
    def leader(self) -> Unit:
        return self.rider if self.rider and self.rider.creature.leads > self.unit.creature.leads else self.unit

    @property
    def leads_anyone(self) -> bool:
        return needs.leads_anyone(self.leader.creature) or (self.rider is not None and self.leader.creature.leads > 0)

    @property
    def shoots(self) -> bool:
        return any(weapon.range[1] > 1 for weapon in self.unit.creature.attacks)


def formation(deployment: Deployment, seed: int = 0) -> Deployment:
    """Every unit placed afresh: the toughest in front, archers and leaders behind, all in command if that can be."""
    if not deployment.roster:
        return deployment
    stacks = _stacks(deployment.roster)
    ground = _Zone(deployment, stacks, Random(seed))
    leaders = [stack for stack in stacks if stack.leader.creature.leads]
    leaders.sort(key=lambda stack: (not stack.leads_anyone, -stack.leader.creature.leads))
    others = [stack for stack in stacks if not stack.leader.creature.leads]
    others.sort(key=lambda stack: (not needs.follows(stack.unit.creature), stack.shoots, -stack.unit.creature.defense))

    deployment = deployment.cleared()
    for stack in [*leaders, *others]:
        place = ground.place_leader(stack) if stack.leader.creature.leads else ground.place(stack)
        for unit in filter(None, stack):
            placed = deployment.place(unit.id, place)
            deployment = deployment if isinstance(placed, Refusal) else placed
    return deployment


def unstacked(deployment: Deployment) -> Deployment:
    """Each flier that hides a unit on the ground goes to the nearest empty hex, if nobody then lacks a leader."""
    leaderless = _leaderless(deployment)
    for flier in [unit for unit in deployment.forces if unit.flying and not unit.mount]:
        if all(unit.flying for unit in deployment.forces.at(flier.hex)):
            continue
        empty = sorted((distance(at, flier.hex), at) for at in deployment.zone if not deployment.forces.at(at))
        tries = (deployment.place(flier.id, place) for _, place in empty[:_NEAREST_TRIED])
        sound = (each for each in tries if not isinstance(each, Refusal) and _leaderless(each) <= leaderless)
        deployment = next(sound, deployment)
    return deployment


def _leaderless(deployment: Deployment) -> set[str]:
    return {unit.id for unit in deployment.forces if not in_command(deployment.forces, unit)}


def _stacks(roster: Sequence[Unit]) -> list[_Stack]:
    afoot = [unit for unit in roster if unit.creature.walk and not unit.creature.carries]
    afoot.sort(key=lambda unit: (Trait.FIGHTS_MOUNTED not in unit.creature.traits, unit.creature.cost))
    is_led = any(needs.leads_anyone(unit.creature) for unit in roster)
    riders: dict[str, Unit] = {}
    # The choosiest mounts pick first.
    for mount in sorted((unit for unit in roster if not unit.flying), key=lambda unit: len(unit.creature.carries)):
        if rider := next((unit for unit in afoot if _should_ride(unit, mount, is_led=is_led)), None):
            riders[mount.id] = rider
            afoot.remove(rider)
    riding = {rider.id for rider in riders.values()}
    return [_Stack(unit, riders.get(unit.id)) for unit in roster if unit.id not in riding]


def _should_ride(unit: Unit, mount: Unit, *, is_led: bool) -> bool:
    rider = unit.creature
    if rider.kind not in mount.creature.carries:
        return False
    if Trait.FIGHTS_MOUNTED in rider.traits or len(mount.creature.carries) == 1:
        return True
    if unit.flying:
        # It gives up its wings, but then leads those who walk (L1).
        return not is_led
    return rider.leads > 0 and not rider.is_hero and needs.follows(mount.creature)


@lru_cache(maxsize=2)
def _depths(board: Board, side: Side) -> Mapping[Hex, int]:
    """The march from each hex to the enemy's zone."""
    return walking_distances(board, board.grid.mask(board.zones[side.enemy]))


class _Zone:
    """The zone, as it fills."""

    def __init__(self, deployment: Deployment, stacks: Sequence[_Stack], chance: Random) -> None:
        board = deployment.board
        self._grid = grid = board.grid
        zone = sorted(deployment.zone)
        self._depth = _depths(board, stacks[0].unit.side)
        firm = [place for place in zone if board.can_stand(place)]
        center = min(firm or zone, key=lambda place: self._depth[place] + _RANDOM_MARCH * chance.random())
        self._spread = {place: distance(place, center) for place in zone}
        walkers = sum(not stack.unit.flying for stack in stacks)
        self._camp = grid.mask(sorted(firm, key=self._spread.__getitem__)[: max(walkers, len(stacks) - walkers)])
        self._free = {False: grid.mask(firm), True: grid.mask(zone)}
        self._followers = sum(needs.follows(stack.unit.creature) and not stack.unit.flying for stack in stacks)
        self._leaders_left = sum(stack.leads_anyone for stack in stacks)
        # By whether the follower has wings.
        self._commanded: dict[bool, Mask] = {False: 0, True: 0}

    def place_leader(self, stack: _Stack) -> Hex:
        grid, reach = self._grid, stack.leader.creature.leads
        self._leaders_left -= stack.leads_anyone
        so_far, free = self._commanded[not stack.leads_anyone], self._free[False]

        def score(place: Hex) -> tuple[int, ...]:
            commanded = so_far | grid.within(place, reach)
            # The last leader sees to it that every follower has a place.
            housed = (
                0 if self._leaders_left else min(self._followers, (commanded & free & ~grid.bit[place]).bit_count())
            )
            in_camp = bool(grid.bit[place] & self._camp)
            return housed, in_camp, (commanded & self._camp).bit_count(), self._depth[place], -self._spread[place]

        place = max(grid.hexes(self._free[stack.unit.flying]), key=score)
        for winged in (False, True) if stack.leads_anyone else (True,):
            self._commanded[winged] |= grid.within(place, reach)
        return self._take(place, stack)

    def place(self, stack: _Stack) -> Hex:
        creature, free = stack.unit.creature, self._free[stack.unit.flying]
        if needs.follows(creature):
            free = free & self._commanded[creature.fly > 0] or free
        rearward = -1 if stack.shoots else 1
        if free & self._camp:
            hexes = self._grid.hexes(free & self._camp)
            return self._take(min(hexes, key=lambda at: (rearward * self._depth[at], self._spread[at])), stack)
        return self._take(min(self._grid.hexes(free), key=self._spread.__getitem__), stack)

    def _take(self, place: Hex, stack: _Stack) -> Hex:
        self._free[stack.unit.flying] &= ~self._grid.bit[place]
        return place
