"""Entering the result of a battle that was fought on a table."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import Report
from mythfire.campaign.model.position import Encounter
from mythfire.campaign.model.setup import WarSetup
from mythfire.campaign.model.theatre import named
from mythfire.common.words import shortened
from mythfire.ui.board.counter_art import CounterDetail, counter
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, choices, stepper, stepper_bounds, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, cut_left, cut_right, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs.dialog import CANCEL, Answer, Dialog
from mythfire.ui.parts.screen import App

_DRAW = "draw"
_ROW = 34


class TableResultDialog(Dialog):
    width = 720

    def __init__(self, app: App, setup: WarSetup, encounter: Encounter, accept: Callable[[Report], object]) -> None:
        super().__init__(app)
        self._setup, self._encounter, self._accept = setup, encounter, accept
        self._kinds = {side: Counter(troop.kind for troop in encounter.hosts[side]) for side in Side}
        self._winner: str | None = None
        self._fallen: Counter[tuple[Side, str]] = Counter()
        self._dead: dict[str, bool] = {}

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, f"The result at {named(self._encounter.space)}")
        prose(ui, column, "Say who won, and count the fallen. A general's own soldiers are not counted.", gap=12)
        wins = {str(side): f"{shortened(self._setup.name_of(side), 20)} won" for side in Side}
        labels = {Side.WEST.value: wins[Side.WEST], _DRAW: "A draw", Side.EAST.value: wins[Side.EAST]}
        choices(ui, column.take(theme.BUTTON, 14), "Result", labels, self._winner, partial(setattr, self, "_winner"))
        rows = max(map(len, self._kinds.values())) + 2
        for half, side in zip(split(column.take(min(rows * _ROW, ui.rect.height - 340)), 2, 40), Side, strict=True):
            with scrolled(ui, f"{side} fallen", half) as inner:
                self._draw_side(ui, inner, side)
        why_not = self._winner is None and "Say who won."
        self.answers(ui, column, [CANCEL, Answer("Enter it", self._report, "Enter", ButtonStyle.MAIN, why_not)])

    def _draw_side(self, ui: Canvas, column: Column, side: Side) -> None:
        heading(ui, column, f"Fallen of {self._setup.name_of(side)}")
        for kind, count in self._kinds[side].items():
            creature, fallen = self._setup.tables.creatures[kind], self._fallen[side, kind]
            picture, rest = cut_left(column.take(_ROW - 4, 4), 30, 8)
            name, steps = cut_right(rest, 124)
            ui.image(
                counter(creature, side, ui.px(26), CounterDetail.FIGURE_ONLY, spent=fallen == count), picture.center
            )
            ui.fitted_text(creature.name, name.midleft, theme.LABEL, name.width)
            step = partial(self._count, side, kind)
            stepper(ui, steps, f"{side} {kind}", f"{fallen} of {count}", step, stepper_bounds(fallen, 0, count))
        if general := self._encounter.generals[side]:
            is_dead = self._dead.get(general.name, False)
            switch(
                ui,
                column.take(_ROW - 4),
                f"{named(general.name)} fell",
                is_dead,
                partial(self._dead.__setitem__, general.name),
            )

    def _count(self, side: Side, kind: str, by: int) -> None:
        self._fallen[side, kind] += by

    def _report(self) -> None:
        fallen = [
            troop.id
            for (side, kind), count in self._fallen.items()
            for troop in [troop for troop in self._encounter.hosts[side] if troop.kind == kind][:count]
        ]
        winner = None if self._winner == _DRAW else Side(str(self._winner))
        self._accept(Report(winner, (*fallen, *(name for name, is_dead in self._dead.items() if is_dead))))
