"""Where each town, name, host and fleet of a position is in a view, in pixels."""

import math

from pygame import FRect

from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import Theatre
from mythfire.ui.chart.camera import Projection
from mythfire.ui.chart.marks import ChartTarget, Feature
from mythfire.ui.chart.plan.boxes import FLEET_SIZE, LARGEST_NAME, host_box, name_box, town_box
from mythfire.ui.chart.plan.charting import chart_of
from mythfire.ui.kit.layout import Point, centered

_USUAL_NAME = 14.2
"""In chart units."""
_READABLE_NAME, _SMALLEST_NAME = 11.5, 8
"""In layout units."""
_FORGIVEN = 22
"""A click this far from a place's middle, in chart units, is still on it."""


class ChartLayout:
    def __init__(self, theatre: Theatre, view: Projection) -> None:
        self.view, self.chart = view, chart_of(theatre)
        self._spaces = theatre.spaces
        self.name_size = min(LARGEST_NAME * view.piece, max(_USUAL_NAME * view.piece, _READABLE_NAME * view.scale))
        self.has_names = self.name_size >= _SMALLEST_NAME * view.scale
        self._boxes: dict[ChartTarget, FRect] = {}
        self._names: dict[str, FRect] = {}

    def box(self, target: ChartTarget) -> FRect:
        if target not in self._boxes:
            self._boxes[target] = self._box(target)
        return self._boxes[target]

    def name_box(self, space: str) -> FRect:
        if space not in self._names:
            spot = self.chart.spots[space]
            box = name_box(self._spaces[space], spot.name, self.name_size / self.view.piece)
            self._names[space] = self.view.box(box, spot.at)
        return self._names[space]

    def target_at(self, at: Point, position: WarPosition) -> ChartTarget | None:
        """A piece, or else the place whose name it is or that is near."""
        if hit := [target for target in targets_of(position) if self.box(target).collidepoint(at)]:
            return min(hit, key=lambda target: math.dist(self.box(target).center, at))
        if self.has_names and (space := next((s for s in self._spaces if self.name_box(s).collidepoint(at)), None)):
            return ChartTarget(space)
        for city in position.people:
            # What it breeds may be shown there.
            if self.box(ChartTarget(city, Feature.HOST)).collidepoint(at):
                return ChartTarget(city)
        nearest = min(map(ChartTarget, self._spaces), key=lambda target: math.dist(self.box(target).center, at))
        return nearest if math.dist(self.box(nearest).center, at) <= _FORGIVEN * self.view.piece else None

    def _box(self, target: ChartTarget) -> FRect:
        space, spot, view = self._spaces[target.space], self.chart.spots[target.space], self.view
        if target.feature is Feature.PLACE:
            return view.box(town_box(space), spot.at)
        if target.feature is Feature.HOST:
            return view.box(host_box(space, spot.host), spot.at)
        # Ships that no sea leads to lie above the town.
        at = spot.fleet or (spot.at[0], spot.at[1] - FLEET_SIZE[1])
        return view.box(centered((0, 0), *FLEET_SIZE), at)


def targets_of(position: WarPosition) -> list[ChartTarget]:
    return [
        *map(ChartTarget, position.theatre.spaces),
        *(ChartTarget(space, Feature.HOST) for space in position.troops.hosts),
        *(ChartTarget(space, Feature.FLEET) for space in position.troops.fleets),
    ]
