"""The board on the screen: painted in pieces between frames, so that panning and zooming never wait."""

import time
from collections import OrderedDict
from typing import NamedTuple

import pygame

from mythfire.rules.board import Board
from mythfire.ui.board.geometry import HexLayout
from mythfire.ui.terrain.land import Land
from mythfire.ui.terrain.painter import Painter
from mythfire.ui.terrain.stand_in import Source, stand_in
from mythfire.ui.terrain.stills import framed_bounds, paint_board, pixels_over

_CACHE_BYTES = 40_000_000
_OVERVIEW_SIZE = (360, 360)
_FEW_GAPS = 20
_LARGEST_PIECE = 128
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
        self.cached_bytes = 0
        self._rough: dict[_Piece, pygame.Surface] = {}
        """Stand-ins for the pieces in view that are not painted yet."""
        self._spare = pygame.Surface((0, 0))
        self._wanted: list[_Piece] = []
        """For the last view drawn, the nearest to its center first."""
        self._last_sharp: list[_Piece] = []
        """The last view that lacked nothing."""

    @property
    def busy(self) -> bool:
        """Whether `work` has pieces to paint for the last view drawn."""
        return any(piece not in self._cache for piece in self._wanted)

    def draw(self, target: pygame.Surface, viewport: pygame.Rect, layout: HexLayout, origin: tuple[int, int]) -> None:
        """Show what is painted, and a blurred stand-in for the rest. `origin` is the center of hex 0000."""
        view = viewport.move(-origin[0], -origin[1])
        self._wanted = self._pieces_over(view.inflate(2 * _LOOKAHEAD, 2 * _LOOKAHEAD), layout.height)
        shown = [(piece, part) for piece in self._wanted if (part := piece.area.clip(view))]
        gaps = [piece for piece, _ in shown if piece not in self._cache]
        self._rough_in(gaps, viewport)
        for piece, part in shown:
            image = self._cache.get(piece) or self._rough[piece]
            target.blit(image, part.move(origin), part.move(-piece.left, -piece.top))
        for piece in self._wanted:
            if piece in self._cache:
                self._cache.move_to_end(piece)
        if not gaps:
            self._last_sharp = self._wanted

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
        """Paints as many missing pieces as are likely to fit in this time, and at least one."""
        deadline = time.perf_counter() + seconds
        for piece in self._wanted:
            if piece not in self._cache:
                if self._painter is None or self._painter.height != piece.height:
                    self._painter = Painter(self._land, piece.height)
                started = time.perf_counter()
                self._cache[piece] = _unblended_if_opaque(self._painter.paint(piece.area))
                self.cached_bytes += piece.bytes
                now = time.perf_counter()
                if now + (now - started) >= deadline:
                    break
        self._forget_oldest()

    def _pieces_over(self, view: pygame.Rect, height: float) -> list[_Piece]:
        # Small hexes crowd more work into a piece.
        side = 64 if height < 24 else 96 if height < 48 else _LARGEST_PIECE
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
        wanted = set(self._wanted)
        while self.cached_bytes > _CACHE_BYTES and (oldest := next(iter(self._cache))) not in wanted:
            del self._cache[oldest]
            self.cached_bytes -= oldest.bytes

    def _rough_in(self, gaps: list[_Piece], viewport: pygame.Rect) -> None:
        """After a zoom there are many gaps, which cost less together. After a pan, a few lie along the edges."""
        missing = [gap for gap in gaps if gap not in self._rough]
        self._rough = {gap: self._rough[gap] for gap in gaps if gap in self._rough}
        if len(missing) == len(gaps) > _FEW_GAPS:
            size = viewport.inflate(3 * _LARGEST_PIECE, 3 * _LARGEST_PIECE).size
            self._spare = self._spare if self._spare.size == size else pygame.Surface(size, pygame.SRCALPHA)
            self._stand_in_for(missing, self._spare)
        else:
            for gap in missing:
                self._stand_in_for([gap])

    def _stand_in_for(self, gaps: list[_Piece], spare: pygame.Surface | None = None) -> None:
        area, height = gaps[0].area.unionall([gap.area for gap in gaps]), gaps[0].height
        overview = Source(self._overview, self._overview_piece.area, self._overview_piece.height)
        sharp = (each for each in self._last_sharp if each.height != height and each in self._cache)
        canvas = stand_in(area, height, overview, (Source(self._cache[at], at.area, at.height) for at in sharp), spare)
        self._rough |= {gap: canvas.subsurface(gap.area.move(-area.x, -area.y)) for gap in gaps}


def _unblended_if_opaque(image: pygame.Surface) -> pygame.Surface:
    """Copying pixels is quicker than blending them."""
    if pygame.surfarray.pixels_alpha(image).min() == 255:
        image.set_alpha(None)
    return image
