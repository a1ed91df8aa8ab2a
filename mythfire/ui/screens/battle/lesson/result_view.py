"""The field once a lesson is passed, or can no longer be."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Likeness
from mythfire.files.formats.rulebook import articles
from mythfire.ui.board.view import Pointing
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs import Answer
from mythfire.ui.parts.frieze import draw_frieze
from mythfire.ui.parts.odds import draw_last_attack
from mythfire.ui.screens.battle.phases.phase_view import Intent, PhaseContext, PhaseView


class LessonResult(NamedTuple):
    headline: str
    text: str
    ways_on: Sequence[Answer]
    """The first is the main one."""
    emblem: Likeness | None = None
    rules: Sequence[str] = ()


class LessonResultView(PhaseView):
    def __init__(self, position: Position, context: PhaseContext, result: LessonResult) -> None:
        super().__init__(position, context)
        self._result = result

    def click(self, pointing: Pointing, *, shift: bool) -> Intent:
        self.context.app.messages.tell(f"To go on, press {self._result.ways_on[0].label}.")
        return None

    def draw_panel(self, ui: Canvas, column: Column) -> None:
        result = self._result
        for at, way in enumerate(result.ways_on):
            height, look = (theme.BUTTON, ButtonStyle.PLAIN) if at else (theme.MAIN_BUTTON, ButtonStyle.MAIN)
            if way.action:
                button(ui, column.take_bottom(height), way.label, way.action, way.keys, look)
        if result.emblem:
            draw_frieze(ui, column.take(130, 14), Side.WEST, [result.emblem])
        title(ui, column, result.headline)
        prose(ui, column, result.text, theme.BODY.colored(palette.MUTED), 14)
        with scrolled(ui, "Verdict", column.rest) as rows:
            draw_last_attack(ui, rows, self.context.last_rolls)
            if result.rules:
                self._draw_rules(ui, rows)

    def _draw_rules(self, ui: Canvas, rows: Column) -> None:
        heading(ui, rows, "In the rulebook")
        titles = {article.rule: article.title for article in articles()}
        for rule in self._result.rules:
            row = rows.take(30, 4)
            card(ui, row, f"Read {rule}", partial(ui.explain, rule))
            ui.text(rule, (row.left + 12, row.centery), theme.LABEL.colored(palette.GOLD))
            ui.text(titles[rule], (row.left + 46, row.centery))
