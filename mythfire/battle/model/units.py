"""Units, and the forces that stand on the board."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.common.frozen import FrozenDict
from mythfire.geometry.bitboards import BitGrid, Mask
from mythfire.geometry.hexes import Hex


class Unit(NamedTuple):
    id: str
    creature: Creature
    side: Side
    hex: Hex
    flying: bool = False
    mount: str | None = None
    rider: str | None = None
    identity: str = ""
    """Who it is outside this battle, since `id` changes from one battle to the next. No rule reads it."""

    @property
    def name(self) -> str:
        return self.creature.name

    @property
    def on_wax_wings(self) -> bool:
        """M2: an Icarus that has not landed. It never takes off again, so its place tells."""
        return self.flying and self.mount is None and self.creature.has_wax_wings

    def leads(self, *, winged: bool) -> bool:
        """L1: whether it commands followers that can fly, or those that cannot."""
        return self.creature.leads > 0 and (winged or not self.on_wax_wings)

    def moved(self, place: Hex, flying: bool) -> "Unit":
        return Unit(self.id, self.creature, self.side, place, flying, self.mount, self.rider, self.identity)


class SideIndex(NamedTuple):
    """The ids of a side's units, and of the few that every move must ask after."""

    everyone: tuple[str, ...]
    leaders: tuple[str, ...]
    carriers: Mapping[str, tuple[str, ...]]
    """By the kind of rider."""

    @classmethod
    def of(cls, units: list[Unit]) -> "SideIndex":
        carriers: dict[str, tuple[str, ...]] = {}
        for unit in units:
            for kind in set(unit.creature.carries):
                carriers[kind] = (*carriers.get(kind, ()), unit.id)
        leaders = [unit.id for unit in units if unit.creature.leads]
        return cls(tuple([unit.id for unit in units]), tuple(leaders), FrozenDict(carriers))


class Forces:
    """The living units of both sides, in the order they joined the battle. Never changed in place.

    Every move asks for a side's index and its command, so each is worked out once, on demand, and `carried` hands on
    whichever the move leaves true.
    """

    __slots__ = ("_commanded", "_grid", "_held", "_indexes", "_units")

    def __init__(
        self,
        grid: BitGrid,
        units: dict[str, Unit],
        held: dict[Side, tuple[Mask, Mask]],
        indexes: dict[Side, SideIndex],
        commanded: dict[Side, tuple[Mask, Mask]],
    ) -> None:
        """Use `on`. `held` is on the ground, then in the air."""
        self._grid, self._units, self._held, self._indexes, self._commanded = grid, units, held, indexes, commanded

    @classmethod
    def on(cls, grid: BitGrid, units: Iterable[Unit]) -> "Forces":
        return cls(grid, {}, dict.fromkeys(Side, (0, 0)), {}, {}).changed(*units)

    def __iter__(self) -> Iterator[Unit]:
        return iter(self._units.values())

    def __contains__(self, unit_id: str) -> bool:
        return unit_id in self._units

    def __getitem__(self, unit_id: str) -> Unit:
        return self._units[unit_id]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Forces) and self._units == other._units

    def __hash__(self) -> int:
        return hash(tuple(map(self.occupied, Side)))

    def __repr__(self) -> str:
        return f"Forces({', '.join(f'{unit.id} {unit.hex:04d}' for unit in self)})"

    @property
    def grid(self) -> BitGrid:
        return self._grid

    def get(self, unit_id: str) -> Unit | None:
        return self._units.get(unit_id)

    @property
    def by_id(self) -> Mapping[str, Unit]:
        return MappingProxyType(self._units)

    def of(self, side: Side) -> list[Unit]:
        return [unit for unit in self._units.values() if unit.side is side]

    def at(self, place: Hex) -> list[Unit]:
        """In S3's order: ground unit, its rider, air unit, its rider."""
        found = [unit for unit in self._units.values() if unit.hex == place]
        return sorted(found, key=lambda unit: (unit.flying, unit.mount is not None))

    def partner(self, unit: Unit) -> Unit | None:
        """A rider's mount, or a mount's rider."""
        other = unit.mount or unit.rider
        return self._units[other] if other else None

    def held(self, side: Side, flying: bool) -> Mask:
        """The hexes that a side holds in one layer."""
        return self._held[side][flying]

    def occupied(self, side: Side) -> Mask:
        """The hexes that a side holds in either layer."""
        ground, air = self._held[side]
        return ground | air

    def taken(self, side: Side, flying: bool) -> Mask:
        """M5: where a unit of `side` cannot end in that layer, unless it mounts."""
        ground, air = self._held[side.enemy]
        return self._held[side][flying] | ground | air

    def index(self, side: Side) -> SideIndex:
        return self._indexes.get(side) or self._indexes.setdefault(side, SideIndex.of(self.of(side)))

    def has_leader_in_range(self, unit: Unit) -> bool:
        """L1."""
        commanded = self._commanded.get(unit.side) or self._find_commanded(unit.side)
        return commanded[unit.creature.fly > 0] & self._grid.bit[unit.hex] != 0

    def changed(self, *placed: Unit, removed: Iterable[Unit] = ()) -> "Forces":
        """These forces with some units moved or added, and others gone."""
        units, bit = self._units.copy(), self._grid.bit
        layers = {side: list(masks) for side, masks in self._held.items()}
        lifted = [units[unit.id] for unit in placed if unit.id in units]
        lifted += [units.pop(unit.id) for unit in removed]
        for unit in lifted:
            if unit.mount is None:
                layers[unit.side][unit.flying] &= ~bit[unit.hex]
        for unit in placed:
            units[unit.id] = unit
            if unit.mount is None:
                layers[unit.side][unit.flying] |= bit[unit.hex]
        return Forces(self._grid, units, {side: (ground, air) for side, (ground, air) in layers.items()}, {}, {})

    def carried(self, unit: Unit, place: Hex, flying: bool) -> "Forces":
        """These forces with a unit that rides nothing, and its rider if it has one, in another place."""
        units, held, bit = self._units.copy(), self._held.copy(), self._grid.bit
        units[unit.id] = unit.moved(place, flying)
        if unit.rider:
            units[unit.rider] = units[unit.rider].moved(place, flying)
        layers = list(held[unit.side])
        layers[unit.flying] &= ~bit[unit.hex]
        layers[flying] |= bit[place]
        held[unit.side] = layers[0], layers[1]
        moves_a_leader = unit.creature.leads or (unit.rider and units[unit.rider].creature.leads)
        return Forces(self._grid, units, held, self._indexes, {} if moves_a_leader else self._commanded)

    def seated(self, rider: Unit, mount: Unit) -> "Forces":
        riding = rider._replace(hex=mount.hex, flying=mount.flying, mount=mount.id)
        return self.changed(mount._replace(rider=rider.id), riding)

    def without(self, unit: Unit) -> "Forces":
        """A mount's rider goes with it."""
        if unit.mount:
            return self.changed(self._units[unit.mount]._replace(rider=None), removed=[unit])
        return self.changed(removed=[unit, self._units[unit.rider]] if unit.rider else [unit])

    def _find_commanded(self, side: Side) -> tuple[Mask, Mask]:
        found = self._commanded[side] = commanded_hexes(
            self._grid, map(self._units.__getitem__, self.index(side).leaders)
        )
        return found


def commanded_hexes(grid: BitGrid, leaders: Iterable[Unit]) -> tuple[Mask, Mask]:
    """L1: within range of these leaders, for a follower that cannot fly and for one that can."""
    wingless = winged = 0
    for leader in leaders:
        area = grid.within(leader.hex, leader.creature.leads)
        winged |= area
        wingless |= area if leader.leads(winged=False) else 0
    return wingless, winged
