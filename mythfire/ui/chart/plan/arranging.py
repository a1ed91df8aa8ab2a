"""Finds room for the names, hosts and fleets that a chart has not placed."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

import numpy as np
from pygame import FRect

from mythfire.campaign.model.theatre import Theatre
from mythfire.ui.chart.plan.boxes import BEARINGS, fleet_box, host_box, name_box, town_box
from mythfire.ui.chart.plan.chart import Chart
from mythfire.ui.kit.layout import Point

_Choice = TypeVar("_Choice")
_HOST_BEARINGS = ("e", "w", "ne", "nw", "n", "se", "sw", "s")
_MOORINGS = np.array(
    [(reach * math.sin(turn), reach * math.cos(turn)) for reach in (36, 48) for turn in np.arange(12) * math.tau / 12]
)


def arranged(chart: Chart, theatre: Theatre) -> Chart:
    spots, spaces = dict(chart.spots), theatre.spaces
    taken = [town_box(spaces[name]).move(spot.at) for name, spot in spots.items()]
    for name, spot in spots.items():
        taken += [name_box(spaces[name], spot.name).move(spot.at)] if spot.name else []
        taken += [host_box(spaces[name], spot.host).move(spot.at)] if spot.host else []
        taken += [fleet_box(spot.fleet)] if spot.fleet else []
    for name, spot in spots.items():
        if not spot.fleet and theatre.by_sea[name]:
            spots[name] = spot._replace(fleet=_take({at: fleet_box(at) for at in _moorings(chart, spot.at)}, taken))
    for name, spot in spots.items():
        if not spot.name:
            boxes = {side: name_box(spaces[name], side).move(spot.at) for side in BEARINGS}
            spots[name] = spot._replace(name=_take(boxes, taken))
    for name, spot in spots.items():
        if not spot.host:
            boxes = {side: host_box(spaces[name], side).move(spot.at) for side in _HOST_BEARINGS}
            spots[name] = spot._replace(host=_take(boxes, taken))
    return replace(chart, spots=spots)


def _moorings(chart: Chart, at: Point) -> list[Point]:
    """On water, if any is near."""
    around = _MOORINGS + at
    afloat = around[~chart.is_land(around)]
    return [(x, y) for x, y in (afloat if len(afloat) else around).tolist()]


def _take(boxes: Mapping[_Choice, FRect], taken: list[FRect]) -> _Choice:
    """The first of those that cover the least."""
    first, *others = boxes.values()
    near = [taken[index] for index in first.unionall(others).collidelistall(taken)]
    best = min(boxes, key=lambda choice: sum(math.prod(boxes[choice].clip(other).size) for other in near))
    taken.append(boxes[best])
    return best
