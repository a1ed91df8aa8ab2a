"""Drawing an army up in its zone."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from mythfire.ai import needs
from mythfire.ai.geography import marches
from mythfire.rules.bits import Mask
from mythfire.rules.board import Board
from mythfire.rules.deployment import Deployment
from mythfire.rules.hexes import Hex, distance
from mythfire.rules.leadership import in_command
from mythfire.rules.refusal import Refusal
from mythfire.rules.sides import Side
from mythfire.rules.tables import Trait
from mythfire.rules.units import Unit

_NEAREST_TRIED = 12
_WHIM = 2.0
"""Hexes of marching that the seed may add to a hex, when the army picks where to gather."""


class _Stand(NamedTuple):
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
    stands = _stands(deployment.roster)
    ground = _Ground(deployment, stands, Random(seed))
    leaders = [stand for stand in stands if stand.leader.creature.leads]
    leaders.sort(key=lambda stand: (not stand.leads_anyone, -stand.leader.creature.leads))
    others = [stand for stand in stands if not stand.leader.creature.leads]
    others.sort(key=lambda stand: (not needs.follows(stand.unit.creature), stand.shoots, -stand.unit.creature.defense))

    deployment = deployment.cleared()
    for stand in [*leaders, *others]:
        place = ground.post_leader(stand) if stand.leader.creature.leads else ground.post(stand)
        for unit in filter(None, stand):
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


def _stands(roster: Sequence[Unit]) -> list[_Stand]:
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
    return [_Stand(unit, riders.get(unit.id)) for unit in roster if unit.id not in riding]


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
    return marches(board, board.grid.mask(board.zones[side.enemy]))


class _Ground:
    """The zone, as it fills."""

    def __init__(self, deployment: Deployment, stands: Sequence[_Stand], chance: Random) -> None:
        board = deployment.board
        self._grid = grid = board.grid
        zone = sorted(deployment.zone)
        self._depth = _depths(board, stands[0].unit.side)
        firm = [place for place in zone if board.can_stand(place)]
        center = min(firm or zone, key=lambda place: self._depth[place] + _WHIM * chance.random())
        self._spread = {place: distance(place, center) for place in zone}
        walkers = sum(not stand.unit.flying for stand in stands)
        self._camp = grid.mask(sorted(firm, key=self._spread.__getitem__)[: max(walkers, len(stands) - walkers)])
        self._free = {False: grid.mask(firm), True: grid.mask(zone)}
        self._followers = sum(needs.follows(stand.unit.creature) and not stand.unit.flying for stand in stands)
        self._leaders_left = sum(stand.leads_anyone for stand in stands)
        # By whether the follower has wings.
        self._commanded: dict[bool, Mask] = {False: 0, True: 0}

    def post_leader(self, stand: _Stand) -> Hex:
        grid, reach = self._grid, stand.leader.creature.leads
        self._leaders_left -= stand.leads_anyone
        so_far = self._commanded[not stand.leads_anyone]

        def merit(place: Hex) -> tuple[int, ...]:
            commanded = so_far | grid.within(place, reach)
            room = (commanded & self._free[False] & ~grid.bit[place]).bit_count()
            # The last leader sees to it that every follower has a place.
            housed = 0 if self._leaders_left else min(room, self._followers)
            in_camp = bool(grid.bit[place] & self._camp)
            return housed, in_camp, (commanded & self._camp).bit_count(), self._depth[place], -self._spread[place]

        place = max(grid.hexes(self._free[stand.unit.flying]), key=merit)
        for winged in (False, True) if stand.leads_anyone else (True,):
            self._commanded[winged] |= grid.within(place, reach)
        return self._take(place, stand)

    def post(self, stand: _Stand) -> Hex:
        creature, free = stand.unit.creature, self._free[stand.unit.flying]
        if needs.follows(creature):
            free = free & self._commanded[creature.fly > 0] or free
        rearward = -1 if stand.shoots else 1
        if free & self._camp:
            hexes = self._grid.hexes(free & self._camp)
            return self._take(min(hexes, key=lambda at: (rearward * self._depth[at], self._spread[at])), stand)
        return self._take(min(self._grid.hexes(free), key=self._spread.__getitem__), stand)

    def _take(self, place: Hex, stand: _Stand) -> Hex:
        self._free[stand.unit.flying] &= ~self._grid.bit[place]
        return place
