"""An order suggested to the player: by the computer, or by whoever knows better."""

from collections.abc import Callable
from functools import cached_property, partial

from mythfire.ai.battle.players import Agent, make_adviser
from mythfire.art import palette
from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Position
from mythfire.battle.text.order_words import order_words
from mythfire.play.assist.hint_reasons import reason_for
from mythfire.play.background_thinking import BackgroundThinker
from mythfire.ui.board.camera import Camera
from mythfire.ui.board.pen import Pen
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, cut_right, inset
from mythfire.ui.parts.order_trace import draw_trace, hexes_of
from mythfire.ui.parts.screen import App

_MARGIN = 12
_BUTTON = 32


class Hint:
    def __init__(self, app: App, camera: Camera) -> None:
        self._camera, self._thinker = camera, BackgroundThinker(app.wait_for_frame)
        self._position: Position | None = None
        self._order: Order | None = None
        self._words = self._reason = ""

    @cached_property
    def _adviser(self) -> Agent:
        return make_adviser()

    @property
    def is_open(self) -> bool:
        return self._position is not None

    @property
    def words(self) -> str:
        return self._words if self.is_open else ""

    def ask_the_computer(self, position: Position) -> None:
        self._position, self._order, self._words, self._reason = position, None, "Thinking…", ""

    def suggest(self, position: Position, order: Order, reason: str) -> None:
        self._position, self._order, self._words, self._reason = position, order, order_words(position, order), reason
        if hexes := hexes_of(position, order):
            self._camera.reveal(hexes)

    def dismiss(self) -> None:
        self._position = self._order = None
        self._thinker.stop()

    def update(self) -> bool:
        """True while it is thinking, and once more when it is done."""
        if self._position is None or self._order:
            return False
        if order := self._thinker.ask(self._adviser, self._position):
            self.suggest(self._position, order, reason_for(self._position, order, self._adviser))
        return True

    def draw_trace(self, pen: Pen) -> None:
        if self._position and self._order:
            draw_trace(pen, self._position, self._order)

    def draw_panel(self, ui: Canvas, column: Column, follow: Callable[[Order], object]) -> None:
        """In the panel, where it hides none of the board."""
        if self._position is None:
            return
        width = column.width - 2 * _MARGIN
        height = ui.height_of(self._words, theme.ROW, width) + ui.height_of(self._reason, theme.NOTE, width)
        plate = column.take(height + theme.GAP + _BUTTON + 2 * _MARGIN, _MARGIN)
        ui.box(plate, palette.CARD, palette.GOLD, radius=8)
        inside = Column(inset(plate, _MARGIN))
        prose(ui, inside, self._words, theme.ROW, 0)
        prose(ui, inside, self._reason)
        yes, no = cut_right(inside.take_bottom(_BUTTON), 44, 6)
        if self._order:
            button(ui, yes, "Do it", partial(follow, self._order), "H", ButtonStyle.ACCENT)
        button(ui, no, "", self.dismiss, icon="cross", name="Close the hint", tip="Close the hint (Esc)")
