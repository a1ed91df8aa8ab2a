"""Where rivers and roads run, from tile to tile, before any tile is chosen.

The first course of each kind is a trunk across the field, and the others branch from it. A course is kept only if
the catalog has a piece for every place on it, so choosing the tiles afterward cannot fail.
"""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from mythfire.ai.fields.catalog import EDGES, NO_EXITS, Catalog, Course, Exits
from mythfire.ai.fields.hexagon import CENTER, HALF_TURN, Hexagon, opposite, ring_of
from mythfire.rules.hexes import COMPASS, STEPS, Axial, plus

_PLANS = 4
"""Fresh starts, for when a river leaves a road no place to cross."""

_TRIES = 60
"""Sketches of one course before the field does without it."""

_TRUNK_HEADINGS = {Course.RIVER: ("N", "N", "N", "NE", "NW"), Course.ROAD: ("NE", "SE")}
"""Rivers mostly lie between the armies, and roads lead from one to the other."""

_TURN_WEIGHTS = (3, 2, 0.4)
"""Of going straight on, a gentle bend and a sharp one."""

_STOP_CHANCE = 0.3
"""That a course which is long enough ends in a tile, at a spring or a village."""


class _Crossing(NamedTuple):
    """A course leaving a place by one of its edges."""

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


def plan_courses(wanted: Sequence[Course], hexagon: Hexagon, catalog: Catalog, chance: Random) -> Mapping[Axial, Exits]:
    """The exits of every place, with as many of the `wanted` courses as will fit."""
    for _ in range(_PLANS):
        network = _Network(hexagon, catalog, chance)
        for course in wanted:
            network.add(course)
        if all(network.served_by(course) for course in wanted):
            break
    return network.exits


class _Network:
    def __init__(self, hexagon: Hexagon, catalog: Catalog, chance: Random) -> None:
        self._hexagon, self._catalog, self._chance = hexagon, catalog, chance
        self.exits: dict[Axial, Exits] = dict.fromkeys(hexagon.places, NO_EXITS)

    def served_by(self, course: Course) -> list[Axial]:
        return [place for place, exits in self.exits.items() if any(kind is course for kind, _ in exits)]

    def add(self, course: Course) -> None:
        """Adds one course, and on a fair field its twin, if one can be found that fits."""
        served = self.served_by(course)
        for _ in range(_TRIES):
            sketch = self._branch(course, served) if served else self._trunk(course)
            if sketch and self._adopt(course, sketch):
                return

    def _trunk(self, course: Course) -> list[_Crossing]:
        hexagon = self._hexagon
        heading = COMPASS.index(self._chance.choice(_TRUNK_HEADINGS[course]))
        if hexagon.fair:
            # Its twin is the other half.
            return self._wander(CENTER, heading, [], may_stop=False)
        start = self._chance.choice([place for place in hexagon.places if ring_of(place) <= hexagon.rings // 2])
        if self._chance.getrandbits(1):
            heading += HALF_TURN
        sketch = self._wander(start, heading, [], may_stop=False)
        sketch += self._wander(start, heading + HALF_TURN, [], may_stop=course is Course.RIVER)
        return sketch if len(sketch) > 2 * hexagon.rings else []

    def _branch(self, course: Course, served: list[Axial]) -> list[_Crossing]:
        sketch = self._wander(self._chance.choice(served), self._chance.randrange(EDGES), served, may_stop=True)
        reached = [step.beyond for step in sketch if step.beyond in self._hexagon]
        fresh = [place for place in reached if place not in served]
        if len(fresh) < min(2, self._hexagon.rings):
            return []
        meets_twin = self._hexagon.fair and any(opposite(place) in fresh for place in fresh)
        # Roads may run in a ring, but water does not.
        return [] if course is Course.RIVER and (fresh != reached or meets_twin) else sketch

    def _wander(self, place: Axial, heading: int, served: list[Axial], *, may_stop: bool) -> list[_Crossing]:
        """Never veers more than one edge from `heading`, so it cannot come back on itself."""
        sketch: list[_Crossing] = []
        veers, veer = (-1, 0, 1), 0
        while True:
            [veer] = self._chance.choices(veers, [_TURN_WEIGHTS[abs(other - veer)] for other in veers])
            sketch.append(_Crossing(place, (heading + veer) % EDGES))
            place = sketch[-1].beyond
            if place not in self._hexagon or place in served:
                return sketch
            if may_stop and len(sketch) >= self._hexagon.rings and self._chance.random() < _STOP_CHANCE:
                return sketch

    def _adopt(self, course: Course, sketch: list[_Crossing]) -> bool:
        crossings = sketch + [step.from_beyond for step in sketch if step.beyond in self._hexagon]
        if self._hexagon.fair:
            crossings += [step.mirrored for step in crossings]
        changed: dict[Axial, Exits] = {}
        for place, edge in crossings:
            changed[place] = changed.get(place, self.exits[place]) | {(course, edge)}
        fits = all(
            self._catalog.fitting(exits, symmetric=self._hexagon.needs_symmetry(place))
            for place, exits in changed.items()
        )
        if fits:
            self.exits.update(changed)
        return fits
