"""The ground in view. Its tiles are painted as time allows, and an older picture stands in until they are."""

import time
from functools import lru_cache
from itertools import product

import pygame
from pygame import FRect, Rect, Surface

from mythfire.campaign.model.theatre import Theatre
from mythfire.ui.chart.camera import Projection
from mythfire.ui.chart.ground.painter import ChartPainter, Tile
from mythfire.ui.chart.ground.washes import Wash, washed

_TILE = 192
_MOST_PIXELS_KEPT = 8_000_000

_TileKey = tuple[float, float, int, int]
"""The zoom, the UI scale, the column and the row."""


class GroundPicture:
    def __init__(self, theatre: Theatre) -> None:
        self._painter = ChartPainter(theatre)
        self._tiles: dict[_TileKey, Tile] = {}
        self._washes: tuple[Wash, ...] = ()
        self._washed: dict[_TileKey, Surface] = {}
        self._missing: list[_TileKey] = []
        self._widest: tuple[Projection, Surface] | None = None
        """The finished picture that shows the most."""
        self._shown: tuple[Projection, Surface] | None = None
        self._is_ripe = False

    @property
    def is_busy(self) -> bool:
        """While the picture that was last asked for has parts to come."""
        return bool(self._missing) or self._is_ripe

    def picture(self, view: Projection, washes: tuple[Wash, ...]) -> Surface:
        """The same surface for as long as nothing in it changes."""
        if self._shown and self._shown[0] == view and washes == self._washes and not self._is_ripe:
            return self._shown[1]
        if washes != self._washes:
            self._washes, self._washed = washes, {}
        keys = _keys_of(view)
        self._missing, self._is_ripe = [key for key in keys if key not in self._tiles], False
        picture = self._stand_in(view) if self._missing else Surface(view.size, depth=32)
        for key in keys:
            if tile := self._tiles.pop(key, None):
                self._tiles[key] = tile
                if key not in self._washed:
                    self._washed[key] = washed(self._painter, tile, _projection_of(key), washes)
                picture.blit(self._washed[key], _corner_of(key, view))
        self._forget_all_but(max(len(keys), _MOST_PIXELS_KEPT // _TILE**2))
        self._shown = view, picture
        if not self._missing and (not self._widest or _breadth(view) >= 0.9 * _breadth(self._widest[0])):
            self._widest = self._shown
        return picture

    def finished(self, view: Projection, washes: tuple[Wash, ...]) -> Surface:
        """Painted at once, and the caller's to draw on."""
        for _ in self._painter.preparing:
            pass
        picture = Surface(view.size, depth=32)
        for key in _keys_of(view):
            tile = self._tiles[key] = self._tiles.pop(key, None) or self._painter.tile(_projection_of(key))
            picture.blit(washed(self._painter, tile, _projection_of(key), washes), _corner_of(key, view))
        self._forget_all_but(_MOST_PIXELS_KEPT // _TILE**2)
        return picture

    def work(self, seconds: float) -> None:
        """Paints for about so long."""
        until = time.perf_counter() + seconds
        for _ in self._painter.preparing:
            if time.perf_counter() > until:
                return
        while self._missing:
            key = self._missing.pop()
            self._tiles[key] = self._painter.tile(_projection_of(key))
            self._is_ripe = not self._missing
            if time.perf_counter() > until:
                return

    def _stand_in(self, view: Projection) -> Surface:
        if not self._widest:
            return self._painter.plain(view)
        old, picture = self._widest
        ratio = view.zoom / old.zoom
        corner = [view.origin[axis] - old.origin[axis] * ratio for axis in (0, 1)]
        seen = Rect(FRect([length / ratio for length in (-corner[0], -corner[1], *view.size)])).inflate(4, 4)
        is_enough = picture.get_rect().inflate(8, 8).contains(seen)
        stand_in = Surface(view.size, depth=32) if is_enough else self._painter.plain(view)
        if part := seen.clip(picture.get_rect()):
            enlarged = pygame.transform.scale_by(picture.subsurface(part), ratio)
            stand_in.blit(enlarged, (corner[0] + part.x * ratio, corner[1] + part.y * ratio))
        return stand_in

    def _forget_all_but(self, count: int) -> None:
        for key in list(self._tiles)[:-count]:
            del self._tiles[key]
            self._washed.pop(key, None)


@lru_cache(maxsize=2)
def ground_of(theatre: Theatre) -> GroundPicture:
    """Kept from screen to screen, so that the way back from a battle paints nothing."""
    return GroundPicture(theatre)


def _keys_of(view: Projection) -> list[_TileKey]:
    columns, rows = (
        range(-view.origin[axis] // _TILE, (view.size[axis] - view.origin[axis] - 1) // _TILE + 1) for axis in (0, 1)
    )
    return [(view.zoom, view.scale, column, row) for column, row in product(columns, rows)]


def _projection_of(key: _TileKey) -> Projection:
    zoom, scale, column, row = key
    return Projection((_TILE, _TILE), zoom, (-column * _TILE, -row * _TILE), scale)


def _corner_of(key: _TileKey, view: Projection) -> tuple[int, int]:
    return view.origin[0] + key[2] * _TILE, view.origin[1] + key[3] * _TILE


def _breadth(view: Projection) -> float:
    return min(view.size) / view.zoom
