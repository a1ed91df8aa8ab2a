"""The advisers' proposal for a whole council or winter. Any of its orders can be left out."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from mythfire.ai.campaign.advisers import Counsel
from mythfire.art import palette
from mythfire.battle.model.orders import End
from mythfire.campaign.model.orders import WarOrder
from mythfire.campaign.text.order_words import order_places, order_words
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import button, card, tick_box
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.screens.campaign.views.view import MomentView, draw_reason

GUIDANCE = (
    "Each order has its reason. Click one to leave it out. Accepting ends nothing: you can still add, strike out and "
    "undo."
)


class AdviceList:
    def __init__(self, view: MomentView, advice: Sequence[Counsel]) -> None:
        self._view, self._last = view, advice[-1]
        self._advice = [counsel for counsel in advice if counsel.order != End()]
        self._left_out: set[int] = set()

    @property
    def orders(self) -> list[WarOrder]:
        return [counsel.order for at, counsel in enumerate(self._advice) if at not in self._left_out]

    def draw(self, ui: Canvas, column: Column, end: Callable[[], object]) -> None:
        view = self._view
        button(ui, column.take_bottom(theme.BUTTON), "Put it aside", view.let_go, "Esc")
        if not self._advice:
            view.main_button(ui, column, "End, as they advise", end, "Space")
            draw_reason(ui, column, self._last.reason)
            return
        nothing = not self.orders and "Every order is left out."
        view.main_button(ui, column, "Accept", partial(view.context.give, *self.orders), "Space", nothing)
        heading(ui, column, "The advisers propose")
        with scrolled(ui, "Advice", column.rest) as rows:
            for at, counsel in enumerate(self._advice):
                self._draw_counsel(ui, rows, at, counsel)

    def _draw_counsel(self, ui: Canvas, column: Column, at: int, counsel: Counsel) -> None:
        width, is_in = column.width - 50, at not in self._left_out
        area = column.take(ui.height_of(counsel.reason, theme.SMALL, width) + 35, 5)
        card(ui, area, f"Advice {at + 1}", partial(self._left_out.symmetric_difference_update, {at}))
        self._view.figures.point_to(f"Advice {at + 1}", order_places(counsel.order, self._view.position))
        tick_box(ui, (area.left + 20, area.top + 18), ticked=is_in)
        words = Column(FRect(area.left + 40, area.top + 7, width, area.height))
        style = theme.LABEL.colored(palette.TEXT if is_in else palette.FAINT)
        ui.fitted_text(order_words(counsel.order), words.take(20, 1).midleft, style, width)
        prose(ui, words, counsel.reason, theme.SMALL)
