"""The chart in a part of the window, to pan, zoom and point at, by the pointer or by the arrow keys."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from pygame import FRect, Surface, Vector2

from mythfire.art.palette import IVORY
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import Theatre
from mythfire.ui.chart.border import draw_border
from mythfire.ui.chart.brush import ChartBrush, RingStyle
from mythfire.ui.chart.camera import ChartCamera, Projection
from mythfire.ui.chart.ground.picture import GroundPicture
from mythfire.ui.chart.layout import ChartLayout, targets_of
from mythfire.ui.chart.lenses import washes_of
from mythfire.ui.chart.marks import ChartMarks, ChartTarget
from mythfire.ui.chart.plan.charting import chart_of
from mythfire.ui.chart.scene import draw_scene, draw_traveler
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Control, Drag, Press
from mythfire.ui.kit.labels import pill
from mythfire.ui.kit.layout import Point
from mythfire.ui.kit.zoom_buttons import zoom_buttons

CHART = "Chart"
"""The id of the chart's control."""

OnChartClick = Callable[[ChartTarget | None, Press], object]

_POINTED = RingStyle(IVORY, 1.8)
_KEY_CURSOR = RingStyle(IVORY, 2.6, dashes=(5, 4.5), wider=2)
_ARROWS = {"Left": Vector2(-1, 0), "Right": Vector2(1, 0), "Up": Vector2(0, -1), "Down": Vector2(0, 1)}
_SIDESTEP_COST = 2.2
"""An arrow key prefers what lies straight ahead to what is this many times nearer, but aside."""


class ChartView:
    def __init__(self, theatre: Theatre) -> None:
        self.pointed: ChartTarget | None = None
        """Under the pointer or the keys' cursor, as last drawn."""
        self._theatre, self._chart, self._ground = theatre, chart_of(theatre), GroundPicture(theatre)
        self._camera = ChartCamera(self._chart.size)
        width, height = self._chart.size
        self._layout = ChartLayout(theatre, Projection.fitting(self._chart.size, (round(width), round(height))))
        self._corner = 0, 0
        self._cursor: ChartTarget | None = None
        self._scene = Surface((0, 0))
        self._scene_shows: tuple[Surface, WarPosition, ChartMarks] | None = None
        self._is_drawn = self._was_dragged = False

    def update(self, seconds: float) -> bool:
        """True if the picture has changed."""
        was_drawn, self._is_drawn = self._is_drawn, False
        return self._camera.advance(seconds) or (was_drawn and self._ground.is_busy)

    def show(self, spaces: Iterable[str]) -> None:
        """Glides only if some of them are out of view."""
        if points := [self._chart.spots[space].at for space in spaces]:
            self._camera.reveal(points)

    def point_of(self, target: ChartTarget) -> Point:
        """In the canvas's units, as last drawn."""
        (x, y), scale = self._layout.box(target).center, self._layout.view.scale
        return (self._corner[0] + x) / scale, (self._corner[1] + y) / scale

    def draw(self, ui: Canvas, area: FRect, position: WarPosition, marks: ChartMarks, on_click: OnChartClick) -> None:
        pixels = ui.px_rect(area)
        if pixels.width < 1 or pixels.height < 1:
            return
        self._camera.area, self._corner = area, pixels.topleft
        if (view := self._camera.projection(pixels.size, ui.scale)) != self._layout.view:
            self._layout = ChartLayout(self._theatre, view)
        has_keys, was_pointed = ui.focus == CHART, self.pointed
        if has_keys:
            self.pointed = self._cursor = self._cursor_in(position, marks)
        elif not self._was_dragged:
            self._cursor = None
            self.pointed = self._target_at(ui.pointer, position) if ui.pointer and ui.hovered == CHART else None
        # The caller chose this frame's marks by what was pointed at before.
        ui.is_stale |= self.pointed != was_pointed
        self._was_dragged = False
        self._add_control(ui, area, position, on_click)
        with ui.clipped(area):
            if ui.surface.width:
                ui.surface.blit(self._scene_of(ui, position, marks), pixels)
            brush = ChartBrush(ui.surface, self._layout, ui.sprites, self._corner)
            for journey in marks.journeys:
                draw_traveler(brush, journey, position.setup.tables)
            if self.pointed:
                brush.ring(self.pointed, _KEY_CURSOR if has_keys else _POINTED)
                brush.name(self._theatre.spaces[self.pointed.space])
            if has_keys:
                pill(ui, "Arrows move · Enter picks · Tab leaves", (area.centerx, area.top + 30), edge=IVORY)
            rect = FRect(area.right - 152, area.bottom - 52, 136, 36)
            zoom_buttons(ui, rect, self._camera.zoom, self._camera.fit, "Home 0", "Show the whole map")

    def _scene_of(self, ui: Canvas, position: WarPosition, marks: ChartMarks) -> Surface:
        """All but the pointer's ring and a piece on its way, drawn again only when something in it has changed."""
        marks = replace(marks, journeys=tuple(journey._replace(progress=None) for journey in marks.journeys))
        view, last = self._layout.view, self._scene_shows
        ground = self._ground.picture(view, washes_of(position, marks))
        self._is_drawn = True
        if self._ground.is_busy:
            ui.frame_tasks.append(self._ground.work)
        if not (last and last[0] is ground and last[1] is position and last[2] == marks):
            if self._scene.size != view.size:
                self._scene = Surface(view.size, depth=32)
            self._scene.blit(ground)
            draw_scene(ChartBrush(self._scene, self._layout, ui.sprites), position, marks)
            draw_border(self._scene, view.scale)
            self._scene_shows = None if ui.sprites.are_rough else (ground, position, marks)
        return self._scene

    def _add_control(self, ui: Canvas, area: FRect, position: WarPosition, on_click: OnChartClick) -> None:
        ui.add(
            Control(
                CHART,
                area,
                is_view=True,
                on_key=partial(self._key, position, on_click),
                cursor=self.point_of(self._cursor) if self._cursor else None,
                on_click=lambda press: on_click(self._target_at(press.at, position), press),
                on_drag=self._drag,
                on_wheel=lambda at, notches: self._camera.zoom(notches, at),
            )
        )

    def _drag(self, drag: Drag) -> None:
        """The chart goes with the pointer, which so stays on the same thing."""
        self._camera.pan(drag.by)
        self._was_dragged = True

    def _target_at(self, at: Point, position: WarPosition) -> ChartTarget | None:
        scale = self._layout.view.scale
        return self._layout.target_at((at[0] * scale - self._corner[0], at[1] * scale - self._corner[1]), position)

    def _cursor_in(self, position: WarPosition, marks: ChartMarks) -> ChartTarget:
        """It begins at what is chosen, or in the middle of the view, and stays behind when its piece leaves."""
        targets = targets_of(position)
        if cursor := self._cursor or marks.chosen:
            return cursor if cursor in targets else ChartTarget(cursor.space)
        return min(targets, key=lambda target: math.dist(self.point_of(target), self._camera.area.center))

    def _key(self, position: WarPosition, on_click: OnChartClick, key: str) -> bool:
        cursor, plain = self._cursor, key.removeprefix("Shift+")
        if cursor and plain in ("Enter", "Space"):
            on_click(cursor, Press(self.point_of(cursor), shift=plain != key))
            return True
        if not cursor or key not in _ARROWS:
            return False
        costs = {}
        for target in targets_of(position):
            step = Vector2(self.point_of(target)) - self.point_of(cursor)
            if (ahead := step.dot(_ARROWS[key])) > 1:
                costs[target] = ahead + _SIDESTEP_COST * abs(step.cross(_ARROWS[key]))
        self.pointed = self._cursor = min(costs, key=costs.__getitem__, default=cursor)
        self.show([self._cursor.space])
        return True
