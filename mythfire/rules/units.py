"""Units, and the forces that stand on the board."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from mythfire.rules.bits import BitGrid, Mask
from mythfire.rules.hexes import Hex
from mythfire.rules.sides import Side
from mythfire.rules.tables import Creature, Trait


class Unit(NamedTuple):
    id: str
    creature: Creature
    side: Side
    hex: Hex
    flying: bool = False
    mount: str | None = None
    rider: str | None = None

    @property
    def name(self) -> str:
        return self.creature.name

    @property
    def on_wax_wings(self) -> bool:
        """M2: an Icarus that has not landed. It never takes off again, so its place tells."""
        return self.flying and self.mount is None and Trait.WAX_WINGS in self.creature.traits


class Forces:
    """The living units of both sides, in the order they joined the battle. Never changed in place."""

    __slots__ = ("_grid", "_held", "_units")

    def __init__(self, grid: BitGrid, units: dict[str, Unit], held: dict[tuple[Side, bool], Mask]) -> None:
        self._grid, self._units, self._held = grid, units, held

    @classmethod
    def on(cls, grid: BitGrid, units: Iterable[Unit]) -> "Forces":
        nothing = {(side, flying): 0 for side in Side for flying in (False, True)}
        return cls(grid, {}, nothing).changed(*units)

    def __iter__(self) -> Iterator[Unit]:
        return iter(self._units.values())

    def __contains__(self, unit_id: str) -> bool:
        return unit_id in self._units

    def __getitem__(self, unit_id: str) -> Unit:
        return self._units[unit_id]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Forces) and self._units == other._units

    def __hash__(self) -> int:
        return hash(tuple(self._held.values()))

    def __repr__(self) -> str:
        return f"Forces({', '.join(f'{unit.id} {unit.hex:04d}' for unit in self)})"

    @property
    def by_id(self) -> Mapping[str, Unit]:
        return self._units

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
        return self._held[side, flying]

    def changed(self, *placed: Unit, removed: Iterable[Unit] = ()) -> "Forces":
        """These forces with some units moved or added, and others gone."""
        units, held, bit = self._units.copy(), self._held.copy(), self._grid.bit
        lifted = [units[unit.id] for unit in placed if unit.id in units]
        lifted += [units.pop(unit.id) for unit in removed]
        for unit in lifted:
            if unit.mount is None:
                held[unit.side, unit.flying] &= ~bit[unit.hex]
        for unit in placed:
            units[unit.id] = unit
            if unit.mount is None:
                held[unit.side, unit.flying] |= bit[unit.hex]
        return Forces(self._grid, units, held)

    def carried(self, unit: Unit, place: Hex, flying: bool) -> "Forces":
        """These forces with a unit, and its rider if it has one, in another place."""
        group = (unit, self._units[unit.rider]) if unit.rider else (unit,)
        return self.changed(*[member._replace(hex=place, flying=flying) for member in group])

    def seated(self, rider: Unit, mount: Unit) -> "Forces":
        riding = rider._replace(hex=mount.hex, flying=mount.flying, mount=mount.id)
        return self.changed(mount._replace(rider=rider.id), riding)

    def without(self, unit: Unit) -> "Forces":
        """A mount's rider goes with it."""
        if unit.mount:
            return self.changed(self._units[unit.mount]._replace(rider=None), removed=[unit])
        return self.changed(removed=[unit, self._units[unit.rider]] if unit.rider else [unit])
