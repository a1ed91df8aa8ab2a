"""A plain chart for any theatre: land is grown round its spaces and roads."""

import math
from collections.abc import Mapping

import numpy as np

from mythfire.campaign.model.theatre import PathKind, Theatre
from mythfire.ui.board.terrain.noise import dice_for, seed_of
from mythfire.ui.chart.plan.chart import Chart, Spot, joined
from mythfire.ui.chart.plan.lines import Polyline, crinkled, curve_through
from mythfire.ui.chart.plan.spreading import ROOM, spread
from mythfire.ui.kit.layout import Point

_MARGIN = 90
_SMALLEST_SIZE = (700, 620)
_USUAL_GAP = 1.15 * ROOM
_WIDEST_FOR_EACH = 1.7 * ROOM
"""Times the root of the number of spaces. One far space must not shrink all the others."""
_FARTHEST_LATITUDE = 70
_ISLET, _PORT, _INLAND, _ROADSIDE = 20, 34, 62, 30
"""How far land reaches."""
_QUAY = 14
"""From a port to the water."""
_BLOB_CORNERS = 9
_SCENERY = {"highlands": "hills", "forest": "woods"}


def generated_chart(theatre: Theatre) -> Chart:
    points = _projected(np.array([space.at for space in theatre.spaces.values()]))
    extent = np.ptp(points, axis=0)
    size = np.maximum(extent + 2 * _MARGIN, _SMALLEST_SIZE).round()
    places = dict(zip(theatre.spaces, points - points.min(axis=0) + (size - extent) / 2, strict=True))
    hearts = {name: _heartland(theatre, name, places) for name in places}
    coasts = [_blob(name, center, reach) for name, (center, reach) in hearts.items()]
    for one, other in joined(theatre, PathKind.LAND, PathKind.BOTH, PathKind.PORTAGE):
        coasts.append(_isthmus(one + other, hearts[one][0], hearts[other][0]))

    def belts(kind: str) -> list[Polyline]:
        chosen = (name for name, space in theatre.spaces.items() if _SCENERY.get(space.country) == kind)
        return [hearts[name][0] + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * _ROADSIDE * 0.8 for name in chosen]

    spots = {name: Spot((float(x), float(y))) for name, (x, y) in places.items()}
    return Chart(
        (float(size[0]), float(size[1])), coasts, spots, {}, {}, {}, hills=belts("hills"), woods=belts("woods")
    )


def islet(name: str, at: Point) -> Polyline:
    return _blob(name, np.array(at), _ISLET)


def _projected(globe: Polyline) -> Polyline:
    latitude = min(_FARTHEST_LATITUDE, abs(globe[:, 1].mean()))
    flat = (globe - globe.mean(axis=0)) * (math.cos(math.radians(latitude)), -1)
    distances = np.hypot(*(flat[:, None] - flat).T)
    if not distances.any():
        return spread(np.random.default_rng(0).uniform(0, ROOM * math.sqrt(len(flat)), flat.shape))
    nearest = np.where(distances > 0, distances, np.inf).min(axis=0)
    widest = _WIDEST_FOR_EACH * math.sqrt(len(flat))
    return spread(flat * min(_USUAL_GAP / np.median(nearest), widest / np.ptp(flat, axis=0).max()))


def _heartland(theatre: Theatre, name: str, places: Mapping[str, Polyline]) -> tuple[Polyline, float]:
    """The middle and the reach of a space's own land. A port's lies behind it, away from where its ships go."""
    here = places[name]
    if not theatre.by_sea[name]:
        return here, _INLAND
    if not theatre.by_land[name]:
        return here, _ISLET
    pulls = [_unit(places[other] - here) for other in theatre.by_land[name]]
    pulls += [_unit(here - places[other]) for other in theatre.by_sea[name]]
    return here + _unit(np.sum(pulls, axis=0)) * (_PORT - _QUAY), _PORT


def _blob(name: str, center: Polyline, reach: float) -> Polyline:
    dice, turns = dice_for("land", name), np.arange(_BLOB_CORNERS) * math.tau / _BLOB_CORNERS
    reaches = np.array([reach * dice.uniform(0.8, 1.2) for _ in turns])
    return _shore(name, center + np.column_stack([np.cos(turns), np.sin(turns)]) * reaches[:, None])


def _isthmus(name: str, start: Polyline, end: Polyline) -> Polyline:
    dice, aside = dice_for("land", name), _unit(end - start)[::-1] * (-_ROADSIDE, _ROADSIDE)
    spine = np.linspace(start, end, 5)
    left, right = ([point + aside * hand * dice.uniform(0.8, 1.3) for point in spine[::hand]] for hand in (1, -1))
    return _shore(name, np.array(left + right))


def _shore(name: str, corners: Polyline) -> Polyline:
    return crinkled(curve_through(np.vstack([corners, corners[:1]]), 2), seed_of(name))


def _unit(vector: Polyline) -> Polyline:
    return vector / max(1e-6, math.hypot(*vector))
