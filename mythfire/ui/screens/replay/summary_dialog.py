"""The battle in sum: strength over time, each side's luck, and its losses."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

from pygame import FRect, Surface

from mythfire.analysis.summary import BattleSummary, Loss, Luck, summarize
from mythfire.art import palette, svg
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.events import Entered, Event, Exited, GoalScored, GoalTaken, Note
from mythfire.battle.model.goals import HoldGoal
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.text.outcome_words import status_words
from mythfire.battle.text.standing_words import score_of
from mythfire.battle.text.unit_names import names_of, unit_name
from mythfire.battle.transcript import ChronicleLine, taken_up_words
from mythfire.common.background_task import run_in_background
from mythfire.common.words import number
from mythfire.ui.board.counter_art import token
from mythfire.ui.kit import icons, theme
from mythfire.ui.kit.buttons import ButtonStyle, card
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.controls import Control
from mythfire.ui.kit.labels import heading, prose
from mythfire.ui.kit.layout import Column, cut_left, cut_right, inset, split
from mythfire.ui.kit.raster import rasterize
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.chronicle_list import draw_short_entry
from mythfire.ui.parts.dialogs.dialog import Answer, Dialog
from mythfire.ui.parts.playback.controls import draw_turn_marks
from mythfire.ui.parts.playback.cursor import RecordCursor
from mythfire.ui.parts.screen import App
from mythfire.ui.parts.unit_card import side_style, unit_row


class SummaryDialog(Dialog):
    width = 1180

    def __init__(self, app: App, record: Record, go_to: Callable[[int], object]) -> None:
        super().__init__(app)
        self._record, self._cursor, self._go_to = record, RecordCursor(record), go_to
        # Every attack's chances are worked out again, which in a long battle takes a while.
        self._counting = run_in_background(partial(summarize, record.copy()))
        self._summary: BattleSummary | None = None
        self._taken_up = taken_up_words(record)
        self._feats = [line for line in self._cursor.lines if _is_a_feat(self._cursor.chronicle.event(line))]

    def update(self, seconds: float) -> bool:
        was_counting = self._summary is None
        if self._counting.done():
            self._summary = self._counting.result()
        return was_counting

    def fill(self, ui: Canvas, column: Column) -> None:
        headline, close = cut_right(column.take(theme.BUTTON, 12), 130, 16)
        ui.fitted_text(status_words(self._record.position), headline.midleft, theme.TITLE, headline.width)
        self.answer(ui, close, Answer("Close", None, "Esc Enter", ButtonStyle.MAIN))
        area = column.take(640)
        if self._taken_up:
            rows = Column(area)
            line, area = rows.take(30, 0), rows.rest
            ui.add(Control("Taken up", line, tip=self._taken_up))
            ui.text(self._taken_up, (line.left, line.top + 8), theme.BODY.colored(palette.WARNING), most=line.width)
        if self._summary is None:
            ui.text("Counting…", area.center, theme.ROW, CENTER)
            return
        left, right = map(Column, cut_right(area, 340, 28))
        heading(ui, left, "Points on the board" + " or safely off it" * bool(self._record.position.progress.departed))
        _draw_strength_chart(ui, left.take(area.height - 340, 12), self._cursor, self._summary.strength, self._jump)
        heading(ui, left, "Luck")
        for cell, side in zip(split(left.take(236), 2, 12), Side, strict=True):
            self._draw_luck(ui, cell, side, self._summary.luck[side])
        prose(
            ui, left, "Expected points are the exact averages of the attacks that each side chose to make.", theme.SMALL
        )
        with scrolled(ui, "Losses", right.rest) as rows:
            if self._record.setup.goals or self._record.setup.arrivals:
                self._draw_goals(ui, rows)
            heading(ui, rows, f"Losses · {len(self._summary.losses)}")
            for loss in self._summary.losses:
                if ui.shows(row := rows.take(44, 4)):
                    self._draw_loss(ui, row, loss)

    def _draw_goals(self, ui: Canvas, rows: Column) -> None:
        position, name = self._record.position, self._record.setup.name_of
        heading(ui, rows, "Goals" if position.setup.goals else "Arrivals")
        for side in Side:
            words = [f"{name(side)} {score_of(position, side)}"] * bool(position.setup.goals)
            if late := [unit for unit in position.progress.to_come if unit.side is side]:
                words.append(f"{'Never came' if position.outcome else 'Still to come'}: {names_of(late)}.")
            prose(ui, rows, " ".join(words), theme.NOTE.colored(palette.LIVERY[side].text))
        for line in self._feats:
            if ui.shows(row := rows.take(40, 4)):
                self._draw_feat(ui, row, line)
        rows.skip(8)

    def _draw_feat(self, ui: Canvas, row: FRect, line: ChronicleLine) -> None:
        entry = self._cursor.chronicle.entry(line)
        card(ui, row, f"Feat {line.at}.{line.nth}", partial(self._jump, line.at), tip=str(entry))
        turn = f"Turn {self._record.position_after(line.at - 1).turn}"
        used = ui.text(turn, (row.right - 12, row.centery), theme.NOTE, RIGHT)
        draw_short_entry(ui, cut_right(inset(row, 8, 0), used + 10)[0], entry)

    def _jump(self, at: int) -> None:
        self.close(partial(self._go_to, at))

    def _draw_loss(self, ui: Canvas, row: FRect, loss: Loss) -> None:
        unit, foes = loss.unit, names_of(loss.by)
        cause = (
            f"Attacking the {foes}"
            if loss.was_attacking
            else f"By {'its own' if loss.by[0].side is unit.side else 'the'} {foes}"
        )
        card(ui, row, f"Loss of {unit.id}", partial(self._jump, loss.order))
        note = cause + ", trapped" * loss.trapped, theme.SMALL
        unit_row(
            ui,
            row,
            unit._replace(flying=False),
            (unit_name(self._record.position, unit), side_style(unit)),
            note,
            (f"Turn {loss.turn}", theme.NOTE),
        )

    def _draw_luck(self, ui: Canvas, area: FRect, side: Side, luck: Luck) -> None:
        ui.box(area, radius=8)
        column, livery = Column(inset(area, 14, 10)), palette.LIVERY[side]
        row = column.take(26, 4)
        fortune = f"{abs(luck.fortune):.1f} points {'lucky' if luck.fortune > 0 else 'unlucky'}"
        used = ui.text(fortune if abs(luck.fortune) >= 0.05 else "Even luck", row.midright, theme.LABEL, RIGHT)
        ui.image(token(side, ui.px(16)), (row.left + 8, row.centery))
        name = self._record.setup.name_of(side)
        ui.text(name, (row.left + 24, row.centery), theme.ROW.colored(livery.text), most=row.width - used - 34)
        facts = {
            "Points killed": f"{luck.killed:.1f}, expected {luck.expected_killed:.1f}",
            "Lost in attacking": f"{luck.lost:.1f}, expected {luck.expected_lost:.1f}",
            "Dice rolled": f"{luck.faces.total()}" + (f", average {luck.average:.2f}" if luck.average else ""),
        }
        for label, value in facts.items():
            names, values = cut_left(column.take(22, 0), 130)
            ui.text(label, names.midleft, theme.NOTE)
            ui.text(value, values.midright, theme.BODY, RIGHT)
        most = max(luck.faces.values(), default=1)
        for cell, face in zip(split(inset(column.rest, 0, 4), len(FACES), 14), FACES, strict=True):
            height = max(2, (cell.height - 46) * luck.faces[face] / most)
            bar = FRect(cell.centerx - 11, cell.bottom - 26 - height, 22, height)
            ui.box(bar, livery.text, radius=2)
            ui.text(str(luck.faces[face]), (cell.centerx, bar.top - 9), theme.SMALL, CENTER)
            ui.image(icons.die(face, ui.px(20)), (cell.centerx, cell.bottom - 10))


def _is_a_feat(event: Event | Note) -> bool:
    """What a place brings in turn after turn is only in the score."""
    if isinstance(event, GoalScored):
        return not (isinstance(event.goal, HoldGoal) and event.goal.each_turn)
    return isinstance(event, GoalTaken | Entered | Exited)


_Steps = tuple[tuple[float, float], ...]
"""Where a line changes its level, from 0 to 1 across and up."""

_LEVELS = 4


def _draw_strength_chart(
    ui: Canvas,
    area: FRect,
    cursor: RecordCursor,
    strength: Mapping[Side, Sequence[float]],
    go_to: Callable[[int], object],
) -> None:
    ui.box(area, radius=8)
    plot = FRect(area.left + 46, area.top + 20, area.width - 112, area.height - 56)
    orders = max(1, cursor.end)
    top = _LEVELS * -(-max(max(points) for points in strength.values()) // _LEVELS)
    for level in range(_LEVELS + 1):
        y = plot.bottom - plot.height * level / _LEVELS
        ui.rule((plot.left, y), (plot.right, y))
        ui.text(number(top * level / _LEVELS), (plot.left - 8, y), theme.SMALL, RIGHT)
    draw_turn_marks(ui, plot, cursor)
    lines = tuple((side, _steps(points, top)) for side, points in strength.items())
    ui.image(_lines(lines, ui.px_rect(plot).size, ui.px(3)), plot.center)
    ends = {side: plot.bottom - plot.height * points[-1] / top for side, points in strength.items()}
    upper, lower = sorted(ends, key=lambda side: ends[side])
    ends[upper] = min(ends[upper], ends[lower] - 18)
    for side, y in ends.items():
        ui.image(token(side, ui.px(14)), (plot.right + 16, y))
        ui.text(number(strength[side][-1]), (plot.right + 28, y), theme.LABEL.colored(palette.LIVERY[side].text))
    tip = "Click to go to that moment."
    ui.add(
        Control(
            "Chart", plot, tip=tip, on_click=lambda press: go_to(round((press.at[0] - plot.left) / plot.width * orders))
        )
    )


def _steps(points: Sequence[float], top: float) -> _Steps:
    last = max(1, len(points) - 1)
    return tuple((at / last, level / top) for at, level in enumerate(points) if at == 0 or level != points[at - 1])


@lru_cache(maxsize=2)
def _lines(lines: tuple[tuple[Side, _Steps], ...], size: tuple[int, int], width: int) -> Surface:
    """East's is dashed, so that the two differ without color and both show where they coincide."""
    across, up = size
    body = ""
    for side, ((_, start), *changes) in lines:
        path = f"M0 {up * (1 - start)}" + "".join(f"H{across * x:.1f}V{up * (1 - y):.1f}" for x, y in changes)
        dashes = (2 * width, 2.2 * width) if side is Side.EAST else ()
        body += svg.stroke(f"{path}H{across}", palette.LIVERY[side].text, width, dashes=dashes)
    return rasterize(svg.placed(body, width, width), (across + 2 * width, up + 2 * width))
