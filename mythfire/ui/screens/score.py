"""The score between each two people, and the results that it is counted from."""

from functools import partial

from pygame import FRect

from mythfire.art import palette
from mythfire.common.words import shortened
from mythfire.files.errors import FileError
from mythfire.files.formats.results import RecordedResult, load_results, put_result
from mythfire.play.matches.score import NO_NAMES, Pair, Score, scores, winner_of
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import CENTER, RIGHT, Canvas
from mythfire.ui.kit.labels import notice, prose
from mythfire.ui.kit.layout import Column, centered, cut_left, cut_right, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts.chrome import page
from mythfire.ui.parts.file_actions import try_or_inform
from mythfire.ui.parts.file_rows import list_row
from mythfire.ui.parts.screen import App, Screen

_ROW = 44


class ScoreScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._chosen: Pair | None = None
        self._read()

    def draw(self, ui: Canvas) -> None:
        column = page(ui, "The score", self.app.pop, width=1160)
        if self._fault:
            notice(ui, column, "The results cannot be read, and the file is left as it is", shortened(self._fault, 600))
        elif not self._scores:
            column.skip(80)
            prose(ui, column, f"No score yet. {NO_NAMES}", theme.ROW, align=CENTER)
        else:
            chosen = self._chosen if self._chosen in self._scores else next(iter(self._scores))
            pairs, rest = cut_left(column.rest, 320, 32)
            self._draw_pairs(ui, pairs, chosen)
            self._draw_score(ui, Column(rest), self._scores[chosen])

    def _read(self) -> None:
        try:
            self._scores, self._fault = scores(load_results()), ""
        except FileError as error:
            self._scores, self._fault = {}, str(error)

    def _draw_pairs(self, ui: Canvas, area: FRect, chosen: Pair) -> None:
        with scrolled(ui, "Pairs", area) as rows:
            for at, (pair, score) in enumerate(self._scores.items(), start=1):
                names, figures = " and ".join(shortened(name, 16) for name in score.names), "{}–{}".format(*score.wins)
                pick = partial(self._pick, pair)
                list_row(
                    ui, rows.take(52), names, score.details, figures, pick, key=f"Pair {at}", chosen=pair == chosen
                )

    def _draw_score(self, ui: Canvas, column: Column, score: Score) -> None:
        ui.box(plate := column.take(116, 12), radius=8)
        first, figures, second = split(centered((plate.centerx, plate.top + 46), plate.width - 40, 50), [2, 1, 2], 16)
        ui.fitted_text(score.names[0], first.midright, theme.TITLE.sized(30), first.width, RIGHT)
        style = theme.NUMBER.sized(44).colored(palette.GOLD)
        ui.fitted_text("{} – {}".format(*score.wins), figures.center, style, figures.width, CENTER)
        ui.fitted_text(score.names[1], second.midleft, theme.TITLE.sized(30), second.width)
        ui.text(score.details, (plate.centerx, plate.bottom - 24), theme.NOTE, CENTER)
        with scrolled(ui, "Results", column.rest) as rows:
            # One row past each end of the view lets Tab scroll on.
            near = ui.clip.inflate(0, 2 * _ROW)
            for at, result in enumerate(score.results, start=1):
                if near.colliderect(row := rows.take(_ROW, 4)):
                    self._draw_result(ui, row, at, result)

    def _draw_result(self, ui: Canvas, row: FRect, at: int, result: RecordedResult) -> None:
        ui.box(row, palette.PANEL)
        words, cell = cut_right(inset(row, 10, 6), 110, 12)
        day, words = cut_left(words, 86)
        name, outcome = split(words, 2, 12)
        color = palette.FAINT if result.struck else palette.TEXT
        ui.text(result.date, day.midleft, theme.NOTE, most=day.width - 6)
        title = (result.title or "Battle") + f", game {result.game}" * (result.game > 1)
        ui.text(title, name.midleft, theme.BODY.colored(color), most=name.width)
        won = (
            f"{shortened(winner_of(result), 20)} won{' the series' * result.won_series}" if result.winner else "A draw"
        )
        ui.fitted_text(won, outcome.midleft, theme.LABEL.colored(color), outcome.width)
        label, look = ("Count it", ButtonStyle.ACCENT) if result.struck else ("Strike off", ButtonStyle.PLAIN)
        button(ui, cell, label, partial(self._toggle, result), look=look, name=f"Result {at}")

    def _pick(self, pair: Pair) -> None:
        self._chosen = pair
        self.scrolls.pop("Results", None)

    def _toggle(self, result: RecordedResult) -> None:
        toggled = result._replace(struck=not result.struck)
        try_or_inform(self.app, "It could not be saved", partial(put_result, result.key, toggled))
        self._read()
