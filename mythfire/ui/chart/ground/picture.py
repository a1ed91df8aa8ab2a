"""The ground in view. Its tiles are painted as time allows, and an older picture stands in until they are."""

import time

import pygame
from pygame import FRect, Rect, Surface

from mythfire.campaign.model.theatre import Theatre
from mythfire.ui.chart.camera import Projection
from mythfire.ui.chart.ground.tiles import Square, squares_in, tiles_of
from mythfire.ui.chart.ground.washes import Wash, washed

_NEARLY_AS_WIDE = 0.9
_WASHES_A_FRAME = 1


class GroundPicture:
    def __init__(self, theatre: Theatre) -> None:
        self._tiles = tiles_of(theatre)
        self._painter = self._tiles.painter
        self._washes: tuple[Wash, ...] = ()
        self._washed: dict[Square, Surface] = {}
        self._outdated: dict[Square, Surface] = {}
        self._missing: list[Square] = []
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
            self._washes, self._outdated, self._washed = washes, self._outdated | self._washed, {}
        squares = squares_in(view)
        # Washing all the tiles anew would hold up the frame, so they keep their old colors until their turn.
        self._outdated = {each: self._outdated[each] for each in squares if each in self._outdated}
        painted = [
            each for each in squares if each in self._tiles.painted and each not in self._outdated | self._washed
        ]
        ready = self._washed.keys() | painted[: _WASHES_A_FRAME if self._widest else None]
        self._washed = {square: self._wash(square) for square in squares if square in ready}
        self._missing, self._is_ripe = [square for square in squares if square not in ready], False
        self._tiles.trim(len(squares))
        tiles = self._outdated | self._washed
        picture = self._stand_in(view) if len(tiles) < len(squares) else Surface(view.size, depth=32)
        picture.fblits([(tile, square.corner_in(view)) for square, tile in tiles.items()])
        self._shown = view, picture
        if not self._missing and (not self._widest or _breadth(view) >= _NEARLY_AS_WIDE * _breadth(self._widest[0])):
            self._widest = self._shown
        return picture

    def work(self, seconds: float) -> None:
        """Paints for about so long."""
        until = time.perf_counter() + seconds
        for _ in self._painter.preparing:
            if time.perf_counter() > until:
                return
        while self._missing:
            square = self._missing.pop()
            self._washed[square], self._is_ripe = self._wash(square), not self._missing
            if time.perf_counter() > until:
                return

    def _wash(self, square: Square) -> Surface:
        tile = self._tiles.tile(square)
        return self._washed.get(square) or washed(self._painter, tile, square.view, self._washes)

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


def _breadth(view: Projection) -> float:
    return min(view.size) / view.zoom
