"""A plain chart for any theatre: land is grown round its spaces and roads."""

import math
from collections.abc import Mapping

import numpy as np

from mythfire.campaign.model.theatre import PathKind, Theatre
from mythfire.ui.board.terrain.noise import dice_for, seed_of
from mythfire.ui.chart.plan.chart import Chart, Spot, joined
from mythfire.ui.chart.plan.lines import Polyline, crinkled
from mythfire.ui.chart.plan.spreading import spread
from mythfire.ui.kit.layout import Point

_ROOM = 92
"""Between two spaces."""
_EVENNESS = 0.7
_MOST_STRETCH = 1.8
"""Of the shorter way, since the view is nearly square."""
_MARGIN = 80
_SMALLEST_SIZE = (700, 620)
_USUAL_GAP = 1.15 * _ROOM
_WIDEST_FOR_EACH = 1.6 * _ROOM
"""Times the root of the number of spaces. One far space must not shrink all the others."""
_FARTHEST_LATITUDE = 70
_ISLET, _PORT, _INLAND, _ROADSIDE = 20, 32, 56, 28
"""How far land reaches."""
_QUAY = 12
"""From a port to the water."""
_BLOB_CORNERS = 11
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
        return [hearts[name][0] + np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * _ROADSIDE for name in chosen]

    spots = {name: Spot((float(x), float(y))) for name, (x, y) in places.items()}
    return Chart(
        (float(size[0]), float(size[1])), coasts, spots, {}, {}, {}, hills=belts("hills"), woods=belts("woods")
    )


def islet(name: str, at: Point) -> Polyline:
    return _blob(name, np.array(at), _ISLET)


def _projected(globe: Polyline) -> Polyline:
    latitude = min(_FARTHEST_LATITUDE, abs(globe[:, 1].mean()))
    flat = (globe - globe.mean(axis=0)) * (math.cos(math.radians(latitude)), -1)
    flat = np.column_stack([_evened(flat[:, 0]), _evened(flat[:, 1])])
    extent = np.ptp(flat, axis=0) + 1e-9
    flat *= np.minimum(_MOST_STRETCH, extent.max() / extent)
    distances = np.hypot(*(flat[:, None] - flat).T)
    if not distances.any():
        return spread(np.random.default_rng(0).uniform(0, _ROOM * math.sqrt(len(flat)), flat.shape), _ROOM)
    nearest = np.where(distances > 0, distances, np.inf).min(axis=0)
    widest = _WIDEST_FOR_EACH * math.sqrt(len(flat))
    return spread(flat * min(_USUAL_GAP / np.median(nearest), widest / np.ptp(flat, axis=0).max()), _ROOM)


def _evened(values: Polyline) -> Polyline:
    """Crowded stretches are drawn out and empty ones drawn in. Their order stays."""
    ranks = np.searchsorted(np.sort(values), values) / len(values)
    return np.asarray((1 - _EVENNESS) * values + _EVENNESS * ranks * np.ptp(values))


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
    return crinkled(np.vstack([corners, corners[:1]]), seed_of(name))


def _unit(vector: Polyline) -> Polyline:
    return vector / max(1e-6, math.hypot(*vector))
