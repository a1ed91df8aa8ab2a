"""A theatre's sets of spaces as bits of an integer, and the routes found on it so far."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from mythfire.campaign.model.theatre import Theatre
from mythfire.campaign.rules.operations.routes import Paths
from mythfire.common.bounded_cache import BoundedCache

_REMEMBERED = 2000


class Atlas:
    def __init__(self, theatre: Theatre) -> None:
        self.theatre = theatre
        self.names = tuple(theatre.spaces)
        self.bit = {name: 1 << at for at, name in enumerate(self.names)}
        self.land_zone = {name: self.mask((name, *theatre.by_land[name])) for name in self.names}
        self.sea_zone = {name: self.mask((name, *theatre.by_sea[name])) for name in self.names}
        self.area = {name: self.mask(area.spaces) for name, area in theatre.areas.items()}
        self.fortresses = {name: self.mask(spaces) for name, spaces in theatre.fortresses.items()}
        self.open = self.mask(name for name, space in theatre.spaces.items() if not space.is_fortress)
        self.coast = self.mask(name for name in self.names if theatre.by_sea[name])
        self.portage_ends = tuple(name for name in self.names if theatre.by_portage[name])
        self.routes: BoundedCache[object, Paths] = BoundedCache(_REMEMBERED)
        self.is_open_sea = lru_cache(_REMEMBERED)(self._is_open_sea)
        self.regions = lru_cache(_REMEMBERED)(self._regions)

    def mask(self, spaces: Iterable[str]) -> int:
        return sum(map(self.bit.__getitem__, set(spaces)))

    def spaces(self, mask: int) -> Iterator[str]:
        """In the theatre's order."""
        while mask:
            lowest = mask & -mask
            yield self.names[lowest.bit_length() - 1]
            mask ^= lowest

    def watched_by(self, fleets: Iterable[str]) -> int:
        watched = 0
        for space in fleets:
            watched |= self.sea_zone[space]
        return watched

    def _is_open_sea(self, start: str, ends: tuple[str, ...], watched: int) -> bool:
        """E2."""
        return bool(self._flood(self.bit[start], ~watched, self.sea_zone) & ~watched & self.mask(ends))

    def _regions(self, crossable: int) -> tuple[tuple[int, int], ...]:
        """Each stretch of land that hosts can cross, and that stretch with the spaces that border it."""
        found = []
        while crossable:
            reach = self._flood(crossable & -crossable, crossable, self.land_zone)
            found.append((reach & crossable, reach))
            crossable &= ~reach
        return tuple(found)

    def _flood(self, start: int, through: int, zones: dict[str, int]) -> int:
        reached = fresh = start
        while fresh:
            before = reached
            for space in self.spaces(fresh & through):
                reached |= zones[space]
            fresh = reached & ~before
        return reached


_atlases: BoundedCache[int, Atlas] = BoundedCache(most=4)


def atlas_of(theatre: Theatre) -> Atlas:
    """By identity, since comparing two theatres takes longer than weighing a march."""
    return _atlases.get(id(theatre)) or _atlases.keep(id(theatre), Atlas(theatre))
