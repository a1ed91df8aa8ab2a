"""Who won, why, and what next."""

from functools import partial

from pygame import FRect

from mythfire.rules import chronicle
from mythfire.rules.record import Record
from mythfire.rules.sides import Side
from mythfire.rules.victory import losses
from mythfire.rules.words import counted
from mythfire.ui import routes
from mythfire.ui.app import App
from mythfire.ui.board.pieces import draw_badge
from mythfire.ui.dialogs import Answer, Dialog
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look
from mythfire.ui.kit.canvas import CENTER, Canvas
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, inset, split
from mythfire.ui.parts.frieze import draw_army_frieze

_BADGES_ACROSS, _BADGE_ROWS = 10, 3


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
        ui.fitted_text(chronicle.verdict(position, outcome), row.center, theme.TITLE.sized(34), row.width, CENTER)
        prose(ui, column, chronicle.grounds(position, outcome), theme.BODY.colored(theme.MUTED), 16, CENTER)
        most = max(sum(unit.side is side for unit in position.ever_fielded()) for side in Side)
        height = 62 + 36 * min(_BADGE_ROWS, -(-most // _BADGES_ACROSS))
        for area, side in zip(split(column.take(height), 2, 12), Side, strict=True):
            self._roll_call(ui, area, side)
        rematch = partial(routes.rematch, self.app, self._record.setup)
        answers = [
            Answer("Title screen", self.app.go_home),
            Answer("View the field", None, "Esc"),
            Answer("Review", partial(routes.review, self.app, self._record), "R", Look.ACCENT, closes=False),
            Answer("Replay", partial(routes.replay, self.app, self._record), closes=False),
            Answer("Summary", partial(routes.sum_up, self.app, self._record), closes=False),
            Answer("Swap sides", partial(rematch, swap=True)),
            Answer("Rematch", partial(rematch, swap=False), "", Look.MAIN),
        ]
        self.answers(ui, column, answers)

    def _roll_call(self, ui: Canvas, area: FRect, side: Side) -> None:
        position = self._position
        ui.box(area, radius=8)
        inner = Column(inset(area, 14, 8))
        style = theme.ROW.colored(theme.LIVERY[side].text)
        ui.text(position.setup.name_of(side), inner.take(22, 0).midleft, style, most=inner.width)
        left, lost = counted(len(position.forces.of(side)), "unit"), counted(losses(position, side), "point")
        ui.text(f"{left} left · {lost} lost", inner.take(20, 4).midleft, theme.NOTE)
        units = [unit for unit in position.ever_fielded() if unit.side is side]
        for at, unit in enumerate(units[: _BADGES_ACROSS * _BADGE_ROWS]):
            down, across = divmod(at, _BADGES_ACROSS)
            center, is_dead = (
                (inner.left + 15 + across * 36, inner.top + 16 + down * 36),
                unit.id not in position.forces,
            )
            draw_badge(ui, unit._replace(flying=False), center, 30, spent=is_dead)
            if is_dead:
                ui.icon("cross", center, 34, theme.DANGER)
