"""What the computer would do in the player's place."""

from collections.abc import Callable
from functools import partial

from mythfire.lab.directions import direction
from mythfire.rules.orders import Order
from mythfire.rules.position import Position
from mythfire.rules.setup import Seat
from mythfire.ui.app import App
from mythfire.ui.battle.computer import Minds
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.layout import centered, cut_right, inset, split
from mythfire.ui.parts.order_trace import draw_trace, hexes_of

_ADVISER = Seat.NORMAL
"""Good, and quick enough not to be waited for."""


class Hint:
    def __init__(self, app: App, camera: Camera) -> None:
        self._camera, self._computer = camera, Minds(app)
        self._position: Position | None = None
        self._order: Order | None = None

    def ask(self, position: Position) -> None:
        self._position, self._order = position, None

    def dismiss(self) -> None:
        self._position = self._order = None
        self._computer.stop()

    def update(self) -> bool:
        """True while it is thinking, and once more when it is done."""
        if self._position is None or self._order:
            return False
        self._order = self._computer.order(self._position, _ADVISER)
        if self._order and (hexes := hexes_of(self._position, self._order)):
            self._camera.reveal(hexes)
        return True

    def draw(self, pen: Pen, follow: Callable[[Order], object]) -> None:
        position, order, ui, area = self._position, self._order, pen.ui, pen.camera.area
        if position is None:
            return
        if order:
            draw_trace(pen, position, order)
        plate = centered((area.centerx, area.bottom - 104), min(620, area.width - 24), 56)
        ui.add(Control("Hint plate", plate))
        ui.box(plate, theme.PANEL, theme.GOLD, radius=8)
        text, buttons = cut_right(inset(plate, 10), 150, 8)
        ui.fitted_text(
            direction(position, order) if order else "Thinking…",
            (text.left + 6, text.centery),
            theme.ROW,
            text.width - 6,
        )
        yes, no = split(buttons, [3, 1], 6)
        if order:
            button(ui, yes, "Do it", partial(follow, order), "H", Look.ACCENT)
        button(ui, no, "", self.dismiss, "Esc", icon="cross", name="Close the hint", tip="Close the hint")
