"""The moments when no person has an order to give: the computer thinks, or the war is over."""

from functools import partial

from mythfire.ai.campaign.advisers import Counsel, advise
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.text.chronicle import outcome_words
from mythfire.common.background_task import StoppableTask
from mythfire.play.dice import new_seed
from mythfire.ui.chart.marks import ChartMarks, ChartTarget
from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.screens.campaign.event_rows import draw_events
from mythfire.ui.screens.campaign.order_marks import march_marks
from mythfire.ui.screens.campaign.views.view import MomentView, WarContext

_DOING = {WarPhase.COUNCIL: " is in council…", WarPhase.WINTER: " is wintering…"}


class ComputerAtWarView(MomentView):
    def __init__(self, context: WarContext, shown: WarPosition) -> None:
        """What is `shown` lacks the computer's secrets."""
        super().__init__(context, shown)
        think = partial(advise, context.session.position, self.setup.players[self.side].seat, new_seed())
        self._task: StoppableTask[tuple[Counsel, ...]] | None = StoppableTask(think, self.app.wait_for_frame)

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        return march_marks(self.position)

    def update(self, seconds: float) -> bool:
        is_thinking = self._task is not None
        if self._task and (advice := self._task.result):
            self._task = None
            self.context.give(*(counsel.order for counsel in advice))
        return is_thinking

    def close(self) -> None:
        if self._task:
            self._task.stop()

    def draw(self, ui: Canvas, column: Column) -> None:
        self.draw_title(ui, column, _DOING.get(self.position.phase, " is thinking…"))
        with scrolled(ui, "News", column.rest) as rows:
            draw_events(ui, rows, self.context.news(), self.setup, self.figures)


class WarOverView(MomentView):
    def __init__(self, context: WarContext, position: WarPosition, show_history: Action) -> None:
        super().__init__(context, position)
        self._show_history, self._has_shown = show_history, False

    def update(self, seconds: float) -> bool:
        is_due, self._has_shown = not self._has_shown, True
        if is_due:
            self._show_history()
        return is_due

    def draw(self, ui: Canvas, column: Column) -> None:
        assert self.position.outcome
        title(ui, column, "The war is over")
        prose(ui, column, outcome_words(self.position.outcome, self.setup), theme.BODY)
        self.main_button(ui, column, "Its history", self._show_history, "Enter")
