"""Which part of the board is in view, and how large."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from mythfire.rules.board import Board
from mythfire.rules.hexes import Axial, Hex, axial
from mythfire.ui.board.geometry import HexLayout
from mythfire.ui.kit.layout import Point
from mythfire.ui.terrain import FRAME_WIDTH

_UNIT = HexLayout(1)
_LARGEST_HEX = 150
_LARGEST_FRAMED_HEX = 84
_ZOOM_STEP = 1.18


class Camera:
    """Works in layout units. It keeps framing what it was told to through resizes, until the player moves it."""

    def __init__(self, board: Board, margin: float = 0.1) -> None:
        """`margin` is the bare table that is shown round the whole board, in hex heights."""
        self._margin = FRAME_WIDTH + margin
        self.area = FRect(0, 0, 900, 800)
        self._scale = 1.0
        self._height = 40.0
        self._center = Vector2()
        self._zoom_owed = 0.0
        self._framed: FRect | None = None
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

    def spot(self, point: Axial) -> Point:
        (x, y), (left, top) = self.layout.center(point), self.origin
        return (left + x) / self._scale, (top + y) / self._scale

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
        return any(self.area.collidepoint(self.spot(axial(place))) for place in places)

    def reveal(self, places: Iterable[Hex]) -> None:
        """Moves only if some of these hexes are out of view."""
        wanted = _bounds(places).inflate(1.4, 1.4)
        if not self.in_view.contains(wanted):
            self._height = min(self._height, self._height_to_fit(wanted.inflate(1, 1)))
            self.look_at(self.in_view.clamp(wanted.inflate(3, 3)).clamp(self._whole).center)

    def look_at(self, center: Point | Vector2) -> None:
        whole, self._framed = self._whole, None
        self._center = Vector2(
            min(whole.right, max(whole.left, center[0])), min(whole.bottom, max(whole.top, center[1]))
        )

    def pan(self, by: Point) -> None:
        self.look_at(self._center - Vector2(by) / self.hex_height)

    def shift(self, by: Axial) -> None:
        """Follows a board whose hexes were all renamed by this offset."""
        self.look_at(self._center + _UNIT.center(by))

    def zoom(self, steps: float, about: Point | None = None) -> None:
        """What lies under `about` stays there. A trackpad's fractions of a step add up."""
        self._zoom_owed += steps
        whole_steps = int(self._zoom_owed)
        self._zoom_owed -= whole_steps
        about = about or self.area.center
        anchor = self._to_board(about)
        smallest = self._height_to_fit(self._whole) / _ZOOM_STEP
        self._height = max(min(smallest, self._height), min(_LARGEST_HEX, self._height * _ZOOM_STEP**whole_steps))
        self.look_at(anchor - (Vector2(about) - self.area.center) / self.hex_height)

    def _frame(self, wanted: FRect) -> None:
        self._framed = wanted
        self.set_area(self.area, self._scale)

    def _height_to_fit(self, wanted: FRect) -> float:
        return min(self.area.width / wanted.width, self.area.height / wanted.height)

    def _to_board(self, at: Point) -> Vector2:
        return (Vector2(at) * self._scale - self.origin) / self.layout.height


def _bounds(places: Iterable[Hex]) -> FRect:
    xs, ys = zip(*(_UNIT.center(axial(place)) for place in places), strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
