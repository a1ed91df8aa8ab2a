"""Lines for the paths that a chart has not drawn."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from mythfire.campaign.model.theatre import PathKind, Theatre
from mythfire.ui.board.terrain.noise import wobble
from mythfire.ui.chart.plan.chart import Chart, Ways, joined, way_between
from mythfire.ui.chart.plan.lines import Polyline, bent

_ROAD_BEND = 0.07
_LANE_BENDS = (0.08, -0.08, 0.2, -0.2, 0.34, -0.34, 0.5, -0.5)
_COST_OF_BENDING = 0.55
"""Against the share of a lane that lies over land."""
_PORTAGE_BEND = 0.3


def with_ways(chart: Chart, theatre: Theatre) -> Chart:
    """With a line for each of the theatre's paths, and for no other."""

    def road(one: str, other: str) -> Polyline:
        return bent(chart.spots[one].at, chart.spots[other].at, _ROAD_BEND * wobble(one, other))

    def lane(one: str, other: str) -> Polyline:
        lines = np.array([bent(chart.spots[one].at, chart.spots[other].at, bend) for bend in _LANE_BENDS])
        aground = chart.is_land(lines.reshape(-1, 2)).reshape(len(lines), -1).mean(axis=1)
        return np.asarray(lines[(aground + _COST_OF_BENDING * np.abs(_LANE_BENDS)).argmin()])

    def portage(one: str, other: str) -> Polyline:
        return bent(chart.spots[one].at, chart.spots[other].at, _PORTAGE_BEND)

    def completed(drawn: Ways, draw: Callable[[str, str], Polyline], *kinds: PathKind) -> Ways:
        lines = {pair: way_between(drawn, *pair) for pair in joined(theatre, *kinds)}
        return {pair: draw(*pair) if line is None else line for pair, line in lines.items()}

    return replace(
        chart,
        roads=completed(chart.roads, road, PathKind.LAND, PathKind.BOTH),
        lanes=completed(chart.lanes, lane, PathKind.SEA, PathKind.BOTH),
        portages=completed(chart.portages, portage, PathKind.PORTAGE),
    )
