"""Who won, why, and what next."""

from functools import partial

from pygame import FRect

from mythfire.art import emblems, palette
from mythfire.battle.model.position import Outcome
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Unit
from mythfire.battle.record import Record
from mythfire.battle.rules.victory.score import losses, score
from mythfire.battle.text.outcome_words import outcome_reason, outcome_words
from mythfire.battle.text.standing_words import score_of
from mythfire.common.words import counted, number
from mythfire.ui.board.counters import draw_badge
from mythfire.ui.board.emblem_art import draw_emblem
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.labels import prose
from mythfire.ui.kit.layout import Column, Point, cut_right, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.dialogs.dialog import Answer, Dialog
from mythfire.ui.parts.file_actions import confirm_leaving
from mythfire.ui.parts.frieze import draw_army_frieze
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.battle.roster_dialogs import RematchDialog
from mythfire.ui.screens.battle.standing import NEXT_KEY, Standing, enter_and_judge

_BADGE = 36
_BADGES_ACROSS, _BADGE_ROWS_IN_VIEW = 11, 5


class VictoryDialog(Dialog):
    width = 940
    _words_height = 20
    """Of what is said under each side's name."""

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self._record, self._position = record, record.position
        self._standing = Standing()

    def on_show(self) -> None:
        self._standing = enter_and_judge(self.app, self._record)

    def fill(self, ui: Canvas, column: Column) -> None:
        position, outcome = self._position, self._position.outcome
        if outcome is None:
            return
        sides = [outcome.winner] if outcome.winner else list(Side)
        for area, side in zip(split(column.take(170, 18), len(sides)), sides, strict=True):
            army = self._units_of(side)
            draw_army_frieze(ui, area, side, [unit for unit in army if unit not in position.fallen] or army)
        row = column.take(40, 4)
        ui.fitted_text(self._headline(outcome), row.center, theme.TITLE.sized(34), row.width, CENTER)
        prose(ui, column, self._reason(outcome), theme.BODY.colored(palette.MUTED), 16, CENTER)
        most = max(len(self._units_of(side)) for side in Side)
        height = 42 + self._words_height + _BADGE * min(_BADGE_ROWS_IN_VIEW, -(-most // _BADGES_ACROSS))
        for area, side in zip(split(column.take(height), 2, 12), Side, strict=True):
            self._draw_survivors(ui, area, side)
        if self._standing.headline or self._standing.note:
            self._draw_standing(ui, column.take(64))
        column.skip(4)
        self._draw_ways_on(ui, column)

    def _headline(self, outcome: Outcome) -> str:
        return outcome_words(self._position, outcome)

    def _reason(self, outcome: Outcome) -> str:
        return outcome_reason(self._position, outcome)

    def _units_of(self, side: Side) -> list[Unit]:
        return [unit for unit in self._position.all_units() if unit.side is side]

    def _draw_ways_on(self, ui: Canvas, column: Column) -> None:
        home = Answer("Title screen", partial(confirm_leaving, self.app, self.app.go_home))
        self._draw_row(ui, column.take(theme.BUTTON), [home, *self._ways_to_look()])
        if not self._standing.is_mid_series:
            self._draw_row(ui, column.take(theme.BUTTON + 4), self._rematches())

    def _ways_to_look(self) -> list[Answer]:
        navigation, record = self.app.navigation, self._record
        return [
            Answer("View the field", None, "Esc"),
            Answer("Review", partial(navigation.show_review, record), "R", ButtonStyle.ACCENT, closes=False),
            Answer("Replay", partial(navigation.show_replay, record), closes=False),
            Answer("Summary", partial(navigation.show_summary, record), closes=False),
        ]

    def _rematches(self) -> list[Answer]:
        rematch = partial(self.app.navigation.begin_rematch, self._record, swap=False)
        is_main = all(answer.look is not ButtonStyle.MAIN for answer in self._standing.answers)
        return [
            Answer("Change players", partial(self.app.push, RematchDialog(self.app, self._record)), "P", closes=False),
            Answer("Buy anew", partial(rematch, buy_anew=True), "B"),
            Answer("Swap sides", partial(rematch, swap=True), "S"),
            Answer("Rematch", rematch, NEXT_KEY, ButtonStyle.MAIN) if is_main else Answer("Rematch", rematch),
        ]

    def _draw_row(self, ui: Canvas, row: FRect, answers: list[Answer]) -> None:
        for cell, answer in zip(split(row, len(answers)), answers, strict=True):
            self.answer(ui, cell, answer)

    def _draw_standing(self, ui: Canvas, plate: FRect) -> None:
        headline, note, answers, _ = self._standing
        ui.box(plate, palette.TABLE, palette.GOLD if headline else None, radius=8)
        widths = [ui.width_of(answer.label, theme.LABEL) + (90 if answer.keys else 36) for answer in answers]
        words, buttons = cut_right(inset(plate, 14, 10), sum(widths) + theme.GAP * len(widths), 8)
        ui.fitted_text(headline, (words.left, words.top + 9), theme.ROW.sized(19).colored(palette.GOLD), words.width)
        ui.fitted_text(note, (words.left, words.bottom - 7 if headline else words.centery), theme.NOTE, words.width)
        for cell, answer in zip(split(buttons, widths or 1), answers, strict=False):
            self.answer(ui, cell, answer)

    def _draw_survivors(self, ui: Canvas, area: FRect, side: Side) -> None:
        ui.box(area, radius=8)
        inner, units = Column(inset(area, 14, 8)), self._units_of(side)
        self._draw_words(ui, inner, side)
        inner.skip(4)
        area = FRect(inner.left, inner.top, inner.width, area.bottom - inner.top - 4)
        with scrolled(ui, f"{side.label}'s units", area) as rows:
            for start in range(0, len(units), _BADGES_ACROSS):
                if ui.shows(row := rows.take(_BADGE, 0)):
                    for across, unit in enumerate(units[start : start + _BADGES_ACROSS]):
                        self._draw_unit(ui, (row.left + 17 + across * _BADGE, row.centery), unit)

    def _draw_words(self, ui: Canvas, inner: Column, side: Side) -> None:
        position = self._position
        style = theme.ROW.colored(palette.LIVERY[side].text)
        name, row, used = position.setup.name_of(side), inner.take(22, 0), 0.0
        if position.setup.goals:
            ui.add(Control(f"{side.label}'s score", row, tip=f"{name} {score_of(position, side)}"))
            used = 12 + ui.text(f"Score {number(score(position, side))}", row.midright, style.sized(19), RIGHT)
        ui.text(name, row.midleft, style, most=inner.width - used)
        ui.fitted_text(self._fates(side), inner.take(self._words_height, 0).midleft, theme.NOTE, inner.width)

    def _fates(self, side: Side) -> str:
        position = self._position
        away, late = (
            sum(unit.side is side for unit in each) for each in (position.progress.departed, position.progress.to_come)
        )
        standing = counted(len(position.forces.of(side)), "unit") + (" on the field" if away else " left")
        others = [f"{away} got away"] * bool(away) + [f"{late} never came"] * bool(late)
        return " · ".join([standing, *others, f"{counted(losses(position, side), 'point')} lost"])

    def _draw_unit(self, ui: Canvas, center: Point, unit: Unit) -> None:
        position = self._position
        is_dead, is_late = unit in position.fallen, unit in position.progress.to_come
        draw_badge(ui, unit._replace(flying=False), center, 30, spent=is_dead or is_late)
        if is_dead:
            ui.icon("cross", center, 34, palette.DANGER)
        elif unit.id not in position.forces:
            emblem = emblems.hourglass(unit.side) if is_late else emblems.FUGITIVE
            draw_emblem(ui, emblem, (center[0] + 10, center[1] + 8), 16)
