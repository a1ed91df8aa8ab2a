"""Who won, why, and what next."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.victory import losses
from mythfire.battle.text import chronicle
from mythfire.common.words import counted
from mythfire.ui.board.counters import draw_badge
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs import Answer, Dialog
from mythfire.ui.parts.file_actions import confirm_leaving
from mythfire.ui.parts.frieze import draw_army_frieze
from mythfire.ui.parts.screen import App

_BADGE = 36
_BADGES_ACROSS, _BADGE_ROWS_IN_VIEW = 11, 5


class VictoryDialog(Dialog):
    width = 940

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record, self._position = record, record.position

    def fill(self, ui: Canvas, column: Column) -> None:
        position, outcome = self._position, self._position.outcome
        if outcome is None:
            return
        sides = [outcome.winner] if outcome.winner else list(Side)
        for area, side in zip(split(column.take(170, 18), len(sides)), sides, strict=True):
            draw_army_frieze(
                ui, area, side, position.forces.of(side) or (each for each in position.fallen if each.side is side)
            )
        row = column.take(40, 4)
        ui.fitted_text(chronicle.outcome_words(position, outcome), row.center, theme.TITLE.sized(34), row.width, CENTER)
        prose(ui, column, chronicle.outcome_reason(position, outcome), theme.BODY.colored(palette.MUTED), 16, CENTER)
        most = max(sum(unit.side is side for unit in position.ever_fielded()) for side in Side)
        height = 62 + _BADGE * min(_BADGE_ROWS_IN_VIEW, -(-most // _BADGES_ACROSS))
        for area, side in zip(split(column.take(height), 2, 12), Side, strict=True):
            self._draw_survivors(ui, area, side)
        rematch = partial(self.app.navigation.begin_rematch, self._record)
        answers = [
            Answer("Title screen", partial(confirm_leaving, self.app, self.app.go_home)),
            Answer("View the field", None, "Esc"),
            Answer(
                "Review", partial(self.app.navigation.show_review, self._record), "R", ButtonStyle.ACCENT, closes=False
            ),
            Answer("Replay", partial(self.app.navigation.show_replay, self._record), closes=False),
            Answer("Summary", partial(self.app.navigation.show_summary, self._record), closes=False),
            Answer("Swap sides", partial(rematch, swap=True)),
            Answer("Rematch", partial(rematch, swap=False), "", ButtonStyle.MAIN),
        ]
        self.answers(ui, column, answers)

    def _draw_survivors(self, ui: Canvas, area: FRect, side: Side) -> None:
        position = self._position
        ui.box(area, radius=8)
        inner = Column(inset(area, 14, 8))
        style = theme.ROW.colored(palette.LIVERY[side].text)
        ui.text(position.setup.name_of(side), inner.take(22, 0).midleft, style, most=inner.width)
        left, lost = counted(len(position.forces.of(side)), "unit"), counted(losses(position, side), "point")
        ui.text(f"{left} left · {lost} lost", inner.take(20, 4).midleft, theme.NOTE)
        units = [unit for unit in position.ever_fielded() if unit.side is side]
        area = FRect(inner.left, inner.top, inner.width, area.bottom - inner.top - 4)
        with scrolled(ui, f"{side.label}'s units", area) as rows:
            for start in range(0, len(units), _BADGES_ACROSS):
                if ui.shows(row := rows.take(_BADGE, 0)):
                    for across, unit in enumerate(units[start : start + _BADGES_ACROSS]):
                        center, is_dead = (row.left + 17 + across * _BADGE, row.centery), unit.id not in position.forces
                        draw_badge(ui, unit._replace(flying=False), center, 30, spent=is_dead)
                        if is_dead:
                            ui.icon("cross", center, 34, palette.DANGER)
