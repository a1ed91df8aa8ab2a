"""The board on the screen: painted in pieces between frames, so that panning and zooming never wait."""

import time
from collections import OrderedDict
from typing import NamedTuple

import pygame

from mythfire.rules.board import Board
from mythfire.ui.board.geometry import HexLayout
from mythfire.ui.terrain.land import Land
from mythfire.ui.terrain.painter import Painter
from mythfire.ui.terrain.stills import framed_bounds, paint_board, pixels_over

_CACHE_BYTES = 40_000_000
_OVERVIEW_SIZE = (360, 360)
_LOOKAHEAD = 64
"""Pixels painted beyond the view, so that a slow pan finds them ready."""


class _Piece(NamedTuple):
    """A rectangle of the board, in pixels from the center of hex 0000, with hexes `height` pixels high."""

    height: float
    left: int
    top: int
    size: tuple[int, int]

    @property
    def area(self) -> pygame.Rect:
        return pygame.Rect((self.left, self.top), self.size)

    @property
    def bytes(self) -> int:
        return 4 * self.size[0] * self.size[1]


class BoardPicture:
    def __init__(self, board: Board) -> None:
        self._land = Land.of(board)
        self._bounds = framed_bounds(board)
        self._overview, layout, (x, y) = paint_board(board, _OVERVIEW_SIZE)
        self._overview_piece = _Piece(layout.height, -x, -y, _OVERVIEW_SIZE)
        self._small: tuple[pygame.Surface, HexLayout, tuple[int, int]] = self._overview, layout, (x, y)
        self._painter: Painter | None = None
        self._cache: OrderedDict[_Piece, pygame.Surface] = OrderedDict()
        """The least recently used first."""
        self._wanted: list[_Piece] = []
        """For the last view drawn, the nearest to its center first."""
        self._last_sharp: list[_Piece] = []
        """The last view that lacked nothing."""

    @property
    def busy(self) -> bool:
        """Whether `work` has pieces to paint for the last view drawn."""
        return any(piece not in self._cache for piece in self._wanted)

    @property
    def cached_bytes(self) -> int:
        return sum(piece.bytes for piece in self._cache)

    def draw(self, target: pygame.Surface, viewport: pygame.Rect, layout: HexLayout, origin: tuple[int, int]) -> None:
        """Show what is painted, and a blurred stand-in for the rest. `origin` is the center of hex 0000."""
        view = viewport.move(-origin[0], -origin[1])
        self._wanted = self._pieces_over(view.inflate(2 * _LOOKAHEAD, 2 * _LOOKAHEAD), layout.height)
        gaps = []
        for piece in self._wanted:
            shown = piece.area.clip(view)
            if piece in self._cache:
                self._cache.move_to_end(piece)
                target.blit(self._cache[piece], shown.move(origin), shown.move(-piece.left, -piece.top))
            elif shown:
                gaps.append(shown)
        if not gaps:
            self._last_sharp = self._wanted
            return
        area = gaps[0].unionall(gaps)
        stand_in = self._stand_in(area, layout.height)
        for gap in gaps:
            target.blit(stand_in, gap.move(origin), gap.move(-area.x, -area.y))

    def in_small(self, side: int) -> tuple[pygame.Surface, HexLayout, tuple[int, int]]:
        """What `paint_board` would give for a square of this side, but scaled from a picture that is at hand."""
        if self._small[0].width != side:
            piece, scale = self._overview_piece, side / self._overview.width
            origin = round(-piece.left * scale), round(-piece.top * scale)
            self._small = (
                pygame.transform.smoothscale(self._overview, (side, side)),
                HexLayout(piece.height * scale),
                origin,
            )
        return self._small

    def work(self, seconds: float) -> None:
        """Paint missing pieces for about this long, and at least one."""
        deadline = time.perf_counter() + seconds
        for piece in self._wanted:
            if piece not in self._cache:
                if self._painter is None or self._painter.height != piece.height:
                    self._painter = Painter(self._land, piece.height)
                self._cache[piece] = self._painter.paint(piece.area)
                if time.perf_counter() >= deadline:
                    break
        self._forget_oldest()

    def _pieces_over(self, view: pygame.Rect, height: float) -> list[_Piece]:
        # Small hexes crowd more work into a piece.
        side = 96 if height < 24 else 128 if height < 60 else 192
        area = view.clip(pixels_over(self._bounds, height))
        if not area:
            return []
        pieces = [
            _Piece(height, left, top, (side, side))
            for left in range(area.left // side * side, area.right, side)
            for top in range(area.top // side * side, area.bottom, side)
        ]
        middle = pygame.Vector2(view.center)
        return sorted(pieces, key=lambda piece: middle.distance_squared_to(piece.area.center))

    def _forget_oldest(self) -> None:
        """A view too big for the cache is kept all the same, or it would never be finished."""
        excess = self.cached_bytes - _CACHE_BYTES
        wanted = set(self._wanted)
        for piece in list(self._cache):
            if excess > 0 and piece not in wanted:
                del self._cache[piece]
                excess -= piece.bytes

    def _stand_in(self, area: pygame.Rect, height: float) -> pygame.Surface:
        """The overview stretched over an area, and the last sharp view over that."""
        canvas = pygame.Surface(area.size, pygame.SRCALPHA)
        sources = [(self._overview_piece, self._overview)]
        sources += [
            (piece, self._cache[piece])
            for piece in self._last_sharp
            if piece in self._cache and piece.height > self._overview_piece.height
        ]
        for piece, image in sources:
            zoom = height / piece.height
            needed = pixels_over(pygame.FRect(area), 1 / zoom).clip(piece.area)
            if needed:
                stretched = pixels_over(pygame.FRect(needed), zoom).move(-area.x, -area.y)
                part = image.subsurface(needed.move(-piece.left, -piece.top))
                canvas.blit(pygame.transform.smoothscale(part, stretched.size), stretched)
        return canvas
