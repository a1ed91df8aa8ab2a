"""The board on the screen: painted in pieces between frames, so that panning and zooming never wait."""

import time
from collections import OrderedDict
from typing import NamedTuple

import pygame

from mythfire.art import palette
from mythfire.battle.model.board import Board
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.terrain.land import Land
from mythfire.ui.board.terrain.painter import Painter
from mythfire.ui.board.terrain.placeholder import PlaceholderSource
from mythfire.ui.board.terrain.stills import framed_bounds, paint_board, pixels_over
from mythfire.ui.board.terrain.view_cache import ViewCache, opaque

_CACHE_BYTES = 40_000_000
_OVERVIEW_SIZE = (360, 360)
_LOOKAHEAD = 64
"""Pixels painted beyond the view, so that a slow pan finds them ready."""


class _Patch(NamedTuple):
    """A square of the board, in pixels from the center of hex 0000, with hexes `height` pixels high."""

    height: float
    left: int
    top: int
    side: int

    @property
    def area(self) -> pygame.Rect:
        return pygame.Rect(self.left, self.top, self.side, self.side)

    @property
    def bytes(self) -> int:
        return 4 * self.side**2


class BoardPicture:
    def __init__(self, board: Board) -> None:
        self._land = Land.of(board)
        self._bounds = framed_bounds(board)
        self._whole = self._small = image, layout, (x, y) = paint_board(board, _OVERVIEW_SIZE)
        self._backdrop = ViewCache(
            PlaceholderSource(_on_the_table(image), image.get_rect(topleft=(-x, -y)), layout.height)
        )
        self._painter: Painter | None = None
        self._cache: OrderedDict[_Patch, PlaceholderSource] = OrderedDict()
        """The least recently used first."""
        self.cached_bytes = 0
        self._wanted: list[_Patch] = []
        """For the last view drawn."""
        self._missing: list[_Patch] = []
        """Those of them that are not painted yet, the nearest to the view's center last."""

    @property
    def busy(self) -> bool:
        """Whether `work` has pieces to paint for the last view drawn."""
        return bool(self._missing)

    def seen(self, viewport: pygame.Rect, layout: HexLayout, origin: tuple[int, int]) -> pygame.Surface:
        """The board on its table, blurred where it is not painted yet. `origin` is the center of hex 0000.

        The surface is used again for the next view.
        """
        view, shown = viewport.move(-origin[0], -origin[1]), self._backdrop.shown
        if (view, layout.height) != (shown.area, shown.height):
            self._turn_to(view, layout.height)
        return self._backdrop.shown.image

    def draw(self, target: pygame.Surface, viewport: pygame.Rect, layout: HexLayout, origin: tuple[int, int]) -> None:
        target.blit(self.seen(viewport, layout, origin), viewport)

    def in_small(self, side: int) -> tuple[pygame.Surface, HexLayout, tuple[int, int]]:
        """What `paint_board` would give for a square of this side, but scaled from a picture that is at hand."""
        if self._small[0].width != side:
            image, layout, (x, y) = self._whole
            scale = side / image.width
            self._small = (
                pygame.transform.smoothscale(image, (side, side)),
                HexLayout(layout.height * scale),
                (round(x * scale), round(y * scale)),
            )
        return self._small

    def work(self, seconds: float) -> None:
        """Paints as many missing pieces as are likely to fit in this time, and at least one."""
        now = time.perf_counter()
        deadline, slowest = now + seconds, 0.0
        while self._missing and (not slowest or now + slowest < deadline):
            self._paint(self._missing.pop())
            started, now = now, time.perf_counter()
            slowest = max(slowest, now - started)
        self._forget_oldest()

    def _paint(self, piece: _Patch) -> None:
        if self._painter is None or self._painter.height != piece.height:
            self._painter = Painter(self._land, piece.height)
        self._cache[piece] = PlaceholderSource(_on_the_table(self._painter.paint(piece.area)), piece.area, piece.height)
        self.cached_bytes += piece.bytes
        self._backdrop.put(self._cache[piece], self._backdrop.shown.area)

    def _turn_to(self, view: pygame.Rect, height: float) -> None:
        backdrop = self._backdrop
        was_sharp = backdrop.shown.area.collidelist([piece.area for piece in self._missing]) < 0
        for bare in backdrop.turn_to(view, height, was_sharp=was_sharp):
            pieces = self._pieces_over(bare, height)
            if gaps := [piece.area for piece in pieces if piece not in self._cache]:
                backdrop.rough_in(gaps[0].unionall(gaps).clip(bare))
            for painted in filter(None, map(self._cache.get, pieces)):
                backdrop.put(painted, bare)
        self._wanted = self._pieces_over(view.inflate(2 * _LOOKAHEAD, 2 * _LOOKAHEAD), height)
        for piece in filter(self._cache.__contains__, self._wanted):
            self._cache.move_to_end(piece)
        middle = pygame.Vector2(view.center)
        self._missing = [piece for piece in self._wanted if piece not in self._cache]
        self._missing.sort(key=lambda piece: -middle.distance_squared_to(piece.area.center))

    def _pieces_over(self, view: pygame.Rect, height: float) -> list[_Patch]:
        # Small hexes crowd more work into a piece.
        side = 64 if height < 24 else 96 if height < 48 else 128
        area = view.clip(pixels_over(self._bounds, height))
        if not area:
            return []
        return [
            _Patch(height, left, top, side)
            for left in range(area.left // side * side, area.right, side)
            for top in range(area.top // side * side, area.bottom, side)
        ]

    def _forget_oldest(self) -> None:
        """A view too big for the cache is kept all the same, or it would never be finished."""
        wanted = set(self._wanted)
        while self.cached_bytes > _CACHE_BYTES and (oldest := next(iter(self._cache))) not in wanted:
            del self._cache[oldest]
            self.cached_bytes -= oldest.bytes


def _on_the_table(image: pygame.Surface) -> pygame.Surface:
    laid = opaque(image.size)
    laid.fill(palette.TABLE)
    laid.blit(image)
    return laid
