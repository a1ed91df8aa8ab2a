"""Every goal with its terms and its state, the arrivals to come, and how near each army is to breaking."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from mythfire.art import emblems, palette
from mythfire.battle.model.position import Position
from mythfire.battle.text.goal_words import breaking_words, scoring_words
from mythfire.battle.text.standing_words import breaking_state, score_words
from mythfire.ui.board.emblem_art import draw_emblem
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.board.goals.signs import GoalSign, SignKind
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, cut_left, inset
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs.dialog import Answer, Dialog
from mythfire.ui.parts.screen import App

KEY = "O"
_EMBLEM_ROOM, _MARGIN = 46, 10


class GoalsDialog(Dialog):
    width = 640

    def __init__(self, app: App, position: Position, show: Callable[[GoalSign], object]) -> None:
        super().__init__(app)
        self._position, self._show = position, show

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "How this battle is won")
        measured = Column(FRect(0, 0, column.width, 0))
        self._draw_list(ui.scratch(), measured)
        with scrolled(ui, "Goals", column.take(min(measured.top, ui.rect.height - 240))) as rows:
            self._draw_list(ui, rows)
        self.answers(ui, column, [Answer("Close", None, f"Esc Enter {KEY}", ButtonStyle.MAIN)])

    def _draw_list(self, ui: Canvas, rows: Column) -> None:
        position, signs = self._position, goal_overlay(self._position).signs
        if position.setup.goals:
            prose(ui, rows, f"{scoring_words(position.setup)} (rule G1).", theme.BODY, 10)
        prose(ui, rows, score_words(position), theme.NOTE.colored(palette.TEXT), 10)
        if percent := position.setup.breaks_at:
            heading(ui, rows, "Breaking")
            prose(ui, rows, f"{breaking_words(percent)} (rule G6).", gap=0)
            prose(ui, rows, breaking_state(position), theme.NOTE.colored(palette.TEXT))
        for section, is_arrival in (("Goals", False), ("Still to come", True)):
            if listed := [each for each in enumerate(signs) if (each[1].kind is SignKind.ARRIVAL) == is_arrival]:
                heading(ui, rows, section)
                for at, sign in listed:
                    self._draw_sign(ui, rows, at, sign)
        if position.setup.briefing:
            heading(ui, rows, "Briefing")
            prose(ui, rows, position.setup.briefing)

    def _draw_sign(self, ui: Canvas, rows: Column, at: int, sign: GoalSign) -> None:
        state = theme.NOTE.colored(emblems.colors_of(sign.claim).text)
        lines = [(sign.name, theme.ROW), (f"{sign.terms} (rule {sign.rule}).", theme.NOTE), (f"{sign.state}.", state)]
        width = rows.width - _EMBLEM_ROOM - 2 * _MARGIN
        row = rows.take(sum(ui.height_of(text, style, width) for text, style in lines) + 14, 6)
        card(ui, row, f"Goal {at + 1}", partial(self.close, partial(self._show, sign)), tip="Show it on the board")
        if ui.shows(row):
            corner, words = cut_left(inset(row, _MARGIN, 7), _EMBLEM_ROOM)
            draw_emblem(ui, sign.emblem, (corner.left + 18, corner.centery), 32)
            column = Column(words)
            for text, style in lines:
                prose(ui, column, text, style, 0)
