"""What every moment of a war on screen is: the position to show, a panel, and the meaning of a click on the chart."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from mythfire.ai.campaign.advisers import Counsel
from mythfire.art import palette
from mythfire.campaign.model.orders import WarOrder
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.setup import WarPhase, WarSetup
from mythfire.play.campaign.history import Happening
from mythfire.play.campaign.session import WarSession
from mythfire.ui.chart.marks import ChartMarks, ChartTarget, Lens
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action, Press
from mythfire.ui.kit.labels import addressed, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.campaign.figures import Figures

PHASE_LENSES = {WarPhase.COUNCIL: Lens.PEOPLE, WarPhase.WINTER: Lens.TRADE}


@dataclass(frozen=True)
class WarContext:
    app: App
    session: WarSession
    figures: Figures
    give: Callable[..., object]
    """Takes one or more orders."""
    take_back: Callable[[WarOrder, WarOrder | None], object]
    ask_advisers: Action
    news: Callable[[], Sequence[Happening]]
    """What the last marches did."""


class MomentView(ABC):
    def __init__(self, context: WarContext, position: WarPosition) -> None:
        self.context, self.position = context, position
        self.app, self.figures, self.side = context.app, context.figures, position.side
        self.advice: Sequence[Counsel] = ()

    @property
    def setup(self) -> WarSetup:
        return self.context.session.record.setup

    @property
    def lens(self) -> Lens:
        return PHASE_LENSES.get(self.position.phase, Lens.WAR)

    @property
    def moment(self) -> object:
        """Whatever changes its panel with no click or key."""
        return None

    @property
    def subject(self) -> tuple[str, ...]:
        """The spaces that should be in view as it opens."""
        return ()

    @abstractmethod
    def draw(self, ui: Canvas, column: Column) -> None: ...

    def marks(self, pointed: ChartTarget | None) -> ChartMarks:
        return ChartMarks()

    def guidance(self) -> str:
        """What the guide of the first year says now."""
        return ""

    def click(self, target: ChartTarget | None, press: Press) -> None:
        return

    def update(self, seconds: float) -> bool:
        return False

    def close(self) -> None:
        return

    def take_advice(self, advice: Sequence[Counsel]) -> None:
        self.advice = advice

    def let_go(self) -> bool:
        """Drops whatever is chosen or proposed. False if nothing was."""
        had, self.advice = bool(self.advice), ()
        return had

    def draw_title(self, ui: Canvas, column: Column, words: str) -> None:
        addressed(ui, column, self.setup.name_of(self.side), words)

    def main_button(
        self,
        ui: Canvas,
        column: Column,
        label: str,
        action: Action,
        key: str,
        why_not: object = None,
        look: ButtonStyle = ButtonStyle.MAIN,
    ) -> None:
        # Each has a name of its own, so that a double click cannot give two orders.
        name = f"{label}, {self.side} {len(self.context.session.record.steps)}"
        button(ui, column.take_bottom(theme.MAIN_BUTTON), label, action, key, look, name=name, why_not=why_not)

    def advisers_button(self, ui: Canvas, rect: FRect) -> None:
        button(ui, rect, "Advisers", self.context.ask_advisers, "H", icon="lamp", tip="They propose, and say why.")


def draw_reason(ui: Canvas, column: Column, reason: str) -> None:
    """An adviser's."""
    style = theme.NOTE.colored(palette.TEXT)
    area = column.take(ui.height_of(reason, style, column.width - 50) + 18)
    ui.box(area, palette.CARD, palette.GOLD)
    ui.icon("lamp", (area.left + 20, area.top + 18), 18, palette.GOLD)
    prose(ui, Column(FRect(area.left + 38, area.top + 9, area.width - 50, area.height)), reason, style)
