import math
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest
from pygame import FRect

from mythfire.campaign.model.theatre import PathKind, Space
from mythfire.ui.chart.camera import Projection
from mythfire.ui.chart.layout import ChartLayout
from mythfire.ui.chart.marks import ChartTarget, Feature
from mythfire.ui.chart.plan.charting import chart_of
from mythfire.ui.chart.plan.lines import length_of, stretch_of
from tests.ui.chart.support import hellas

HARBOR = 25


def every_step(line):
    return stretch_of(line, 0, length_of(line), 1)


def stands_on_land(chart):
    return chart.is_land(np.array([spot.at for spot in chart.spots.values()])).all()


def test_every_space_of_hellas_is_on_land_and_every_fleet_on_water():
    chart = chart_of(hellas())
    assert stands_on_land(chart)
    assert not chart.is_land(np.array([spot.fleet for spot in chart.spots.values() if spot.fleet])).any()


def test_the_lanes_of_hellas_keep_to_the_water_once_they_leave_harbor():
    chart = chart_of(hellas())
    for ends, line in chart.lanes.items():
        aground = every_step(line)[chart.is_land(every_step(line))]
        assert all(min(math.dist(at, line[0]), math.dist(at, line[-1])) < HARBOR for at in aground), ends


def test_the_roads_of_hellas_cross_no_water_but_three_straits():
    chart = chart_of(hellas())
    wet = {frozenset(ends) for ends, line in chart.roads.items() if not chart.is_land(every_step(line)).all()}
    assert wet <= set(map(frozenset, [("stratus", "leucas"), ("tanagra", "chalcis"), ("sardis", "sestos")]))


@pytest.mark.parametrize("size", [(624, 664), (944, 844), (1264, 1024), (2500, 2200)])
def test_nothing_overlaps_with_a_host_in_every_space_and_a_fleet_in_every_port(size):
    theatre = hellas()
    layout = ChartLayout(theatre, Projection.fitting(chart_of(theatre).size, size))
    targets = [ChartTarget(space, feature) for space in theatre.spaces for feature in Feature]
    boxes = {each: layout.box(each) for each in targets if each.feature != Feature.FLEET or theatre.by_sea[each.space]}
    boxes |= {space: layout.name_box(space) for space in theatre.spaces}
    assert layout.has_names
    assert all(FRect((0, 0), size).contains(box) for box in boxes.values())
    # Each piece is put on a whole pixel.
    boxes = {what: box.inflate(-1, -1) for what, box in boxes.items()}
    assert not [(one, other) for one, other in combinations(boxes, 2) if boxes[one].colliderect(boxes[other])]


def test_a_space_that_the_chart_does_not_know_lies_among_its_neighbors():
    theatre = hellas()
    added = {"tenos": Space("tenos", "cyclades", (24.7, 38.9), "plains")}
    paths = {**theatre.paths, PathKind.SEA: (*theatre.paths[PathKind.SEA], ("lemnos", "tenos", "delos"))}
    chart = chart_of(replace(theatre, spaces={**theatre.spaces, **added}, paths=paths))
    (x, y), at = chart.spots["tenos"].at, {name: spot.at for name, spot in chart_of(theatre).spots.items()}
    assert at["chalcis"][0] < x < at["mytilene"][0]
    assert at["lemnos"][1] < y < at["delos"][1]
    assert chart.spots["athens"].at == at["athens"]
    assert stands_on_land(chart)
    assert ("lemnos", "tenos") in chart.lanes


@pytest.mark.parametrize(("count", "extent"), [(1, 5), (2, 0), (12, 0), (60, 5)])
def test_any_other_theatre_gets_land_under_its_spaces_and_room_between_them(count, extent):
    dice, names = Random(count), [f"town-{number}" for number in range(count)]
    spaces = {name: Space(name, "all", (dice.uniform(0, extent), dice.uniform(0, extent)), "forest") for name in names}
    paths = {PathKind.LAND: (tuple(names[:4]),), PathKind.SEA: (tuple(names[3:]),)}
    chart = chart_of(replace(hellas(), spaces=spaces, paths=paths))
    assert stands_on_land(chart)
    assert all(FRect((0, 0), chart.size).collidepoint(spot.at) for spot in chart.spots.values())
    assert all(math.dist(one.at, other.at) > 60 for one, other in combinations(chart.spots.values(), 2))
