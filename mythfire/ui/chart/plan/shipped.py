"""The charts in `assets/charts`, and fitting a theatre to one of them."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from mythfire.campaign.model.theatre import Theatre
from mythfire.common.shipped import ASSETS
from mythfire.ui.board.terrain.noise import seed_of
from mythfire.ui.chart.plan.chart import Chart, Legend, Spot, Ways
from mythfire.ui.chart.plan.generated import islet
from mythfire.ui.chart.plan.lines import Polyline, crinkled, curve_through
from mythfire.ui.chart.plan.spreading import spread
from mythfire.ui.kit.layout import Point

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NEIGHBORS_ASKED = 6
_ROOM = 68


def shipped_chart(theatre: Theatre) -> Chart | None:
    """One that knows most of the theatre's spaces by name, with the others added."""
    for path in sorted((ASSETS / "charts").glob("*.yaml")):
        chart = _read(path)
        known = {name: chart.spots[name] for name in theatre.spaces if name in chart.spots}
        if 2 * len(known) > len(theatre.spaces):
            return _with_strangers(replace(chart, spots=known), theatre)
    return None


def _with_strangers(chart: Chart, theatre: Theatre) -> Chart:
    strangers = [name for name in theatre.spaces if name not in chart.spots]
    if not strangers:
        return chart
    globe = np.array([theatre.spaces[name].at for name in chart.spots])
    paper = np.array([spot.at for spot in chart.spots.values()])
    guesses = np.array([_interpolated(theatre.spaces[name].at, globe, paper) for name in strangers])
    inside = _ROOM / 2, np.array(chart.size) - _ROOM / 2
    places = spread(np.vstack([paper, guesses.clip(*inside)]), _ROOM, len(paper))[len(paper) :].clip(*inside)
    spots = {name: Spot((x, y)) for name, (x, y) in zip(strangers, places.tolist(), strict=True)}
    islets = [islet(name, spots[name].at) for name, dry in zip(spots, chart.is_land(places), strict=True) if not dry]
    return replace(chart, spots={**chart.spots, **spots}, coasts=[*chart.coasts, *islets])


def _interpolated(at: Point, globe: Polyline, paper: Polyline) -> Polyline:
    """Where a longitude and latitude lie, if the chart is stretched there as it is round the nearest known spaces."""
    distances = np.hypot(*(globe - at).T)
    nearest = distances.argsort()[:_NEIGHBORS_ASKED]
    weights = 1 / (distances[nearest, None] + 1e-3)
    terms = np.column_stack([np.ones(len(nearest)), globe[nearest] - at])
    return np.asarray(np.linalg.lstsq(terms * weights, paper[nearest] * weights, rcond=None)[0][0], dtype=float)


@cache
def _read(path: Path) -> Chart:
    found = yaml.load(path.read_text(encoding="utf-8"), _LOADER)
    spots = {name: _spot(each) for name, each in found["spaces"].items()}
    coasts = {name: _line(text) for name, text in found["coasts"].items()}
    return Chart(
        _point(found["size"]),
        [crinkled(curve_through(np.vstack([line, line[:1]]), 2), seed_of(name)) for name, line in coasts.items()],
        spots,
        roads=_ways(found["roads"], spots),
        lanes=_ways(found["lanes"], spots),
        portages=_ways(found["portages"], spots),
        rivers=[crinkled(curve_through(_line(text), 3), seed_of(text)) for text in found["rivers"]],
        peaks=[_line(text) for text in found["peaks"]],
        hills=[_line(text) for text in found["hills"]],
        woods=[_line(text) for text in found["woods"]],
        legends=[
            Legend(each["words"], _point(each["at"]), float(each["size"]), "sea" in each) for each in found["legends"]
        ],
        rose=_point(found["rose"]),
    )


def _spot(found: Mapping[str, str]) -> Spot:
    fleet = _point(found["fleet"]) if "fleet" in found else None
    return Spot(_point(found["at"]), found.get("name", ""), found.get("host", ""), fleet)


def _ways(found: Mapping[str, str], spots: Mapping[str, Spot]) -> Ways:
    ways = {}
    for ends, between in found.items():
        one, other = ends.split()
        ways[one, other] = curve_through([spots[one].at, *map(_point, between.split()), spots[other].at])
    return ways


def _line(text: str) -> Polyline:
    return np.array([_point(each) for each in text.split()])


def _point(text: str) -> Point:
    x, y = text.split(",")
    return float(x), float(y)
