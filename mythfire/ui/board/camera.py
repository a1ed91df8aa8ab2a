"""Which part of the board is in view and how large, and the soft way from one view to another."""

import math
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from pygame import FRect, Vector2

from mythfire.battle.model.board import Board
from mythfire.geometry.hexes import Axial, Hex, axial
from mythfire.ui.board.hex_layout import HexLayout
from mythfire.ui.board.terrain.frame import FRAME_WIDTH
from mythfire.ui.kit.layout import Point, centered

ZOOM_STEP = 1.18
"""A notch of the wheel."""

_RATE = 17


class Viewpoint(NamedTuple):
    center: Vector2
    height: float

    def toward(self, other: "Viewpoint", part: float) -> "Viewpoint":
        return Viewpoint(self.center.lerp(other.center, part), self.height + (other.height - self.height) * part)


class Glide(NamedTuple):
    """`shot` chases `lead`, which chases `goal`. So it starts and stops softly, even if the goal changes."""

    shot: Viewpoint
    lead: Viewpoint
    goal: Viewpoint

    @property
    def is_over(self) -> bool:
        units_left = self.shot.center.distance_to(self.goal.center) * self.goal.height
        return units_left < 1.5 and self.stepped_height == self.goal.height

    @property
    def stepped_height(self) -> float:
        """Every new size of hex means new counters and terrain, so it zooms by half notches of the wheel."""
        step = math.sqrt(ZOOM_STEP)
        return self.goal.height * step ** round(math.log(self.shot.height / self.goal.height, step))

    def advanced(self, seconds: float, pace: float) -> "Glide":
        """With no pace it arrives at once."""
        part = 1 - math.exp(-_RATE * seconds * max(1, pace)) if pace else 1
        lead = self.lead.toward(self.goal, part)
        return Glide(self.shot.toward(lead, part), lead, self.goal)


_UNIT = HexLayout(1)
_LARGEST_HEX = 150
_LARGEST_FRAMED_HEX = 84
_HANDS_OFF_SECONDS = 3.0
"""For so long after the player has moved the view, it follows nothing."""


class Camera:
    """Works in layout units. It keeps framing what it was told to through resizes, until the player moves it."""

    def __init__(self, board: Board, margin: float = 0.1) -> None:
        """`margin` is the bare table that is shown round the whole board, in hex heights."""
        self._margin = FRAME_WIDTH + margin
        self.area = FRect(0, 0, 900, 800)
        self._scale = 1.0
        self._height = 40.0
        self._center = Vector2()
        self._framed: FRect | None = None
        self._glide: Glide | None = None
        self._glides = False
        self._hands_off = 0.0
        self.set_board(board)
        self.fit()

    def set_board(self, board: Board) -> None:
        self._whole = _UNIT.bounds(board).inflate(2 * self._margin, 2 * self._margin)

    def set_area(self, area: FRect, scale: float) -> None:
        self.area, self._scale = area, scale
        if self._framed:
            self._height = min(_LARGEST_FRAMED_HEX, self._height_to_fit(self._framed))
            self._center = Vector2(self._framed.center)
            self._center = Vector2(self.in_view.clamp(self._whole).center)

    @property
    def layout(self) -> HexLayout:
        """In pixels. A whole number of them keeps every row of hexes equally sharp."""
        return HexLayout(max(4, int(self._height * self._scale)))

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel at the center of hex 0000."""
        x, y = Vector2(self.area.center) * self._scale - self._center * self.layout.height
        return round(x), round(y)

    @property
    def hex_height(self) -> float:
        return self.layout.height / self._scale

    @property
    def in_view(self) -> FRect:
        """Measured in hex heights from hex 0000."""
        return FRect(self._to_board(self.area.topleft), Vector2(self.area.size) / self.hex_height)

    @property
    def shows_all(self) -> bool:
        return self.in_view.contains(self._whole.inflate(-1, -1))

    @property
    def is_gliding(self) -> bool:
        return self._glide is not None

    def spot(self, point: Axial) -> Point:
        return self.projection()(point)

    def projection(self) -> Callable[[Axial], Point]:
        """`spot` as it is now, for many points."""
        center, (left, top), scale = self.layout.center, self.origin, self._scale

        def spot(point: Axial) -> Point:
            x, y = center(point)
            return (left + x) / scale, (top + y) / scale

        return spot

    def point_at(self, at: Point) -> Axial:
        x, y = self._to_board(at)
        return _UNIT.point_at((x, y))

    def fit(self) -> None:
        self._frame(self._whole)

    def frame(self, places: Iterable[Hex]) -> None:
        """Shows these hexes and their surroundings, or the whole board if that is hardly more."""
        wanted = _bounds(places).inflate(3.5, 4)
        self._frame(wanted if self._height_to_fit(wanted) > 1.1 * self._height_to_fit(self._whole) else self._whole)

    def sees_any(self, places: Iterable[Hex]) -> bool:
        """Once any glide is over."""
        view = self._view_ahead
        return any(view.collidepoint(_UNIT.center(axial(place))) for place in places)

    def reveal(self, places: Iterable[Hex]) -> None:
        """For what the player asked to see. Moves only if some of these hexes are out of view."""
        wanted = _bounds(places).inflate(1.4, 1.4)
        if self._view_ahead.contains(wanted):
            return
        height = min(
            self._glide.goal.height if self._glide else self._height, self._height_to_fit(wanted.inflate(1, 1))
        )
        view = centered(wanted.center, self.area.width / height, self.area.height / height).clamp(self._whole)
        goal, self._framed = Viewpoint(Vector2(view.center), height), None
        if self._glides:
            here = Viewpoint(self._center, self._height)
            self._glide = (self._glide or Glide(here, here, goal))._replace(goal=goal)
        else:
            self._center, self._height = goal

    def follow(self, places: Collection[Hex]) -> None:
        """For what happens by itself. It is slower to move than `reveal`, and gives way to the player."""
        if self._hands_off <= 0 and not self._view_ahead.contains(_bounds(places).inflate(0.8, 0.8)):
            self.reveal(places)

    def advance(self, seconds: float, pace: float) -> None:
        """A camera that is given a pace above 0 glides; any other jumps."""
        self._glides = pace > 0
        self._hands_off -= seconds
        if self._glide:
            glide = self._glide.advanced(seconds, pace)
            self._center, self._height = glide.goal if glide.is_over else (glide.shot.center, glide.stepped_height)
            self._glide = None if glide.is_over else glide

    def look_at(self, center: Point | Vector2) -> None:
        """The player's own doing."""
        whole, self._framed = self._whole, None
        self._glide, self._hands_off = None, _HANDS_OFF_SECONDS
        self._center = Vector2(
            min(whole.right, max(whole.left, center[0])), min(whole.bottom, max(whole.top, center[1]))
        )

    def pan(self, by: Point) -> None:
        self.look_at(self._center - Vector2(by) / self.hex_height)

    def shift(self, by: Axial) -> None:
        """Follows a board whose hexes were all renamed by this offset."""
        self.look_at(self._center + _UNIT.center(by))

    def zoom(self, steps: float, about: Point | None = None) -> None:
        """What lies under `about` stays there."""
        about = about or self.area.center
        anchor = self._to_board(about)
        smallest = self._height_to_fit(self._whole) / ZOOM_STEP
        self._height = max(min(smallest, self._height), min(_LARGEST_HEX, self._height * ZOOM_STEP**steps))
        self.look_at(anchor - (Vector2(about) - self.area.center) / self.hex_height)

    @property
    def _view_ahead(self) -> FRect:
        if not self._glide:
            return self.in_view
        (x, y), height = self._glide.goal
        return centered((x, y), self.area.width / height, self.area.height / height)

    def _frame(self, wanted: FRect) -> None:
        self._framed, self._glide = wanted, None
        self.set_area(self.area, self._scale)

    def _height_to_fit(self, wanted: FRect) -> float:
        return min(self.area.width / wanted.width, self.area.height / wanted.height)

    def _to_board(self, at: Point) -> Vector2:
        return (Vector2(at) * self._scale - self.origin) / self.layout.height


class FixedCamera(Camera):
    """Looks at a picture that is painted already, so that a pen can draw on it."""

    def __init__(self, board: Board, area: FRect, scale: float, layout: HexLayout, origin: tuple[int, int]) -> None:
        self._layout, self._origin = layout, origin
        super().__init__(board)
        self.area, self._scale = area, scale

    @property
    def layout(self) -> HexLayout:
        return self._layout

    @property
    def origin(self) -> tuple[int, int]:
        return self._origin


def _bounds(places: Iterable[Hex]) -> FRect:
    xs, ys = zip(*(_UNIT.center(axial(place)) for place in places), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
