"""Where rivers and roads run, from tile to tile, before any tile is chosen.

The first way of each kind is a trunk across the field, and the others branch from it. A way is kept only if
the catalog has a tile for every place on it, so choosing the tiles afterward cannot fail.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from mythfire.geometry.hexes import COMPASS, STEPS, Axial, plus
from mythfire.mapgen.field_shape import CENTER, HALF_TURN, FieldShape, opposite, ring_of
from mythfire.mapgen.tile_catalog import EDGES, NO_EXITS, Exits, RiverOrRoad, TileCatalog

_PLANS = 4
"""Fresh starts, for when a river leaves a road no place to cross."""

_TRIES = 60
"""Sketches of one way before the field does without it."""

_TRUNK_HEADINGS = {RiverOrRoad.RIVER: ("N", "N", "N", "NE", "NW"), RiverOrRoad.ROAD: ("NE", "SE")}
"""Rivers mostly lie between the armies, and roads lead from one to the other."""

_TURN_WEIGHTS = (3, 2, 0.4)
"""Of going straight on, a gentle bend and a sharp one."""

_STOP_CHANCE = 0.3
"""That a way which is long enough ends in a tile, at a spring or a village."""


class _Crossing(NamedTuple):
    """A way leaving a place by one of its edges."""

    place: Axial
    edge: int

    @property
    def beyond(self) -> Axial:
        return plus(self.place, STEPS[self.edge])

    @property
    def from_beyond(self) -> "_Crossing":
        return _Crossing(self.beyond, (self.edge + HALF_TURN) % EDGES)

    @property
    def mirrored(self) -> "_Crossing":
        return _Crossing(opposite(self.place), (self.edge + HALF_TURN) % EDGES)


def plan_rivers_and_roads(
    wanted: Sequence[RiverOrRoad], shape: FieldShape, catalog: TileCatalog, chance: Random
) -> Mapping[Axial, Exits]:
    """The exits of every place, with as many of the `wanted` ways as will fit."""
    for _ in range(_PLANS):
        network = _WayPlanner(shape, catalog, chance)
        for way in wanted:
            network.add(way)
        if all(network.served_by(way) for way in wanted):
            break
    return network.exits


class _WayPlanner:
    def __init__(self, shape: FieldShape, catalog: TileCatalog, chance: Random) -> None:
        self._shape, self._catalog, self._chance = shape, catalog, chance
        self.exits: dict[Axial, Exits] = dict.fromkeys(shape.places, NO_EXITS)

    def served_by(self, way: RiverOrRoad) -> list[Axial]:
        return [place for place, exits in self.exits.items() if any(kind is way for kind, _ in exits)]

    def add(self, way: RiverOrRoad) -> None:
        """Adds one way, and on a fair field its twin, if one can be found that fits."""
        served = self.served_by(way)
        for _ in range(_TRIES):
            sketch = self._branch(way, served) if served else self._trunk(way)
            if sketch and self._adopt(way, sketch):
                return

    def _trunk(self, way: RiverOrRoad) -> list[_Crossing]:
        shape = self._shape
        heading = COMPASS.index(self._chance.choice(_TRUNK_HEADINGS[way]))
        if shape.fair:
            # Its twin is the other half.
            return self._wander(CENTER, heading, [], may_stop=False)
        start = self._chance.choice([place for place in shape.places if ring_of(place) <= shape.rings // 2])
        if self._chance.getrandbits(1):
            heading += HALF_TURN
        sketch = self._wander(start, heading, [], may_stop=False)
        sketch += self._wander(start, heading + HALF_TURN, [], may_stop=way is RiverOrRoad.RIVER)
        return sketch if len(sketch) > 2 * shape.rings else []

    def _branch(self, way: RiverOrRoad, served: list[Axial]) -> list[_Crossing]:
        sketch = self._wander(self._chance.choice(served), self._chance.randrange(EDGES), served, may_stop=True)
        reached = [step.beyond for step in sketch if step.beyond in self._shape]
        fresh = [place for place in reached if place not in served]
        if len(fresh) < min(2, self._shape.rings):
            return []
        meets_twin = self._shape.fair and any(opposite(place) in fresh for place in fresh)
        # Roads may run in a ring, but water does not.
        return [] if way is RiverOrRoad.RIVER and (fresh != reached or meets_twin) else sketch

    def _wander(self, place: Axial, heading: int, served: list[Axial], *, may_stop: bool) -> list[_Crossing]:
        """Never veers more than one edge from `heading`, so it cannot come back on itself."""
        sketch: list[_Crossing] = []
        veers, veer = (-1, 0, 1), 0
        while True:
            [veer] = self._chance.choices(veers, [_TURN_WEIGHTS[abs(other - veer)] for other in veers])
            sketch.append(_Crossing(place, (heading + veer) % EDGES))
            place = sketch[-1].beyond
            if place not in self._shape or place in served:
                return sketch
            if may_stop and len(sketch) >= self._shape.rings and self._chance.random() < _STOP_CHANCE:
                return sketch

    def _adopt(self, way: RiverOrRoad, sketch: list[_Crossing]) -> bool:
        crossings = sketch + [step.from_beyond for step in sketch if step.beyond in self._shape]
        if self._shape.fair:
            crossings += [step.mirrored for step in crossings]
        changed: dict[Axial, Exits] = {}
        for place, edge in crossings:
            changed[place] = changed.get(place, self.exits[place]) | {(way, edge)}
        fits = all(
            self._catalog.fitting(exits, symmetric=self._shape.needs_symmetry(place))
            for place, exits in changed.items()
        )
        if fits:
            self.exits.update(changed)
        return fits
