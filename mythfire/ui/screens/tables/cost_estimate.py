"""The button that has the computer play for a creature's fair cost, with its progress and its answer."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from functools import partial

from pygame import FRect

from mythfire.analysis.balance.fair_cost import DEAREST, CostProgress, estimate_fair_cost, nearest_cost
from mythfire.analysis.self_play.match import CONFIDENCE, MusterError
from mythfire.analysis.self_play.process_pool import WorkerDiedError, cores
from mythfire.art import palette
from mythfire.battle.model.tables import Tables
from mythfire.common.background_task import StoppableTask
from mythfire.common.words import counted, number
from mythfire.files.formats.tables import BOUNDS
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading
from mythfire.ui.kit.layout import Column, cut_right
from mythfire.ui.screens.tables.workspace import TablesWorkspace

_MOST_JOBS = 8
_ABOUT = "The computer plays armies that are rich in it against its usual ones, for about a minute."


def _as_judged(tables: Tables, kind: str) -> Tables:
    """Without what has no bearing on that creature's worth."""
    creatures = tables.without_looks().creatures
    return replace(tables, creatures={**creatures, kind: replace(creatures[kind], cost=0)})


class _Study:
    def __init__(self, workspace: TablesWorkspace) -> None:
        self.creature, self._tables = workspace.creature, workspace.tables
        self._judged = _as_judged(self._tables, self.creature.kind)
        self.progress = CostProgress(0, 0, self.creature.cost, None)
        self.failure = ""
        self._is_stopped = False
        self._task = StoppableTask(self._work, workspace.app.wait_for_frame)

    @property
    def is_running(self) -> bool:
        return not self._is_stopped and self._task.result is None

    def holds_for(self, tables: Tables) -> bool:
        return tables is self._tables or _as_judged(tables, self.creature.kind) == self._judged

    def stop(self) -> None:
        self._is_stopped = True
        self._task.stop()

    def _work(self, should_stop: Callable[[], bool]) -> bool:
        try:
            with closing(estimate_fair_cost(self._tables, self.creature.kind, min(_MOST_JOBS, cores()))) as steps:
                for progress in steps:
                    if should_stop():
                        break
                    self.progress = progress
        except (MusterError, WorkerDiedError, OSError) as error:
            self.failure = f"The battles could not be played. {error}"
        return True


class CostEstimate:
    """One study runs at a time, and each creature keeps its last answer."""

    def __init__(self, workspace: TablesWorkspace) -> None:
        self._workspace = workspace
        self._studies: dict[str, _Study] = {}
        self._shown: object = None

    @property
    def _running(self) -> _Study | None:
        return next((study for study in self._studies.values() if study.is_running), None)

    def update(self) -> bool:
        shown, self._shown = self._shown, (study := self._running) and study.progress
        return shown != self._shown

    def stop(self) -> None:
        for study in self._studies.values():
            study.stop()

    def draw(self, ui: Canvas, column: Column) -> None:
        heading(ui, column, "Fair cost")
        row, words = column.take(34, 6), column.take(2 * theme.SMALL.line, 12)
        study = self._running or self._studies.get(self._workspace.creature.kind)
        if study and study.is_running:
            self._draw_progress(ui, row, study)
            so_far = f" So far: {_figures(study.progress)}." if study.progress.estimate else ""
            ui.paragraph(
                f"The {study.creature.name} has fought {counted(study.progress.games, 'battle')}.{so_far}",
                words,
                theme.SMALL,
            )
        elif study and study.progress.estimate and study.holds_for(self._workspace.tables):
            self._draw_answer(ui, row, words, study.progress)
        else:
            button(ui, row, "Estimate its fair cost", self._start, "F", icon="hourglass")
            ui.paragraph(self._why_no_answer(study) if study else _ABOUT, words, theme.SMALL)

    def _start(self) -> None:
        self._studies[self._workspace.creature.kind] = _Study(self._workspace)

    def _draw_progress(self, ui: Canvas, row: FRect, study: _Study) -> None:
        bar, stop = cut_right(row, 80, 12)
        track = FRect(bar.left, bar.centery - 4, bar.width, 8)
        ui.box(track, palette.LINE, radius=4)
        ui.box(FRect(track.topleft, (max(8, track.width * study.progress.share_done), 8)), palette.GOLD, radius=4)
        button(ui, stop, "Stop", study.stop, tip="Keeps the estimate so far")

    def _draw_answer(self, ui: Canvas, row: FRect, words: FRect, progress: CostProgress) -> None:
        assert progress.estimate
        workspace, (value, low, high) = self._workspace, progress.estimate
        figures, action = cut_right(row, 104, 8)
        ui.fitted_text(_figures(progress), figures.midleft, theme.NUMBER.sized(20), figures.width)
        cost, fair = workspace.creature.cost, nearest_cost(min(value, BOUNDS["cost"].high))
        if progress.share_done < 1:
            button(ui, action, "Start again", self._start)
        elif fair != cost:
            reprice = partial(workspace.put, replace(workspace.creature, cost=fair))
            button(ui, action, f"Make it {number(fair)}", reprice, look=ButtonStyle.ACCENT, name="Take the fair cost")
        verdict = "fair" if low <= cost <= high or fair == cost else "too low" if cost < low else "too high"
        source = f"The interval is {CONFIDENCE:.0%}, from {progress.games} battles of the computer against itself."
        ui.paragraph(f"Its cost of {number(cost)} looks {verdict}. {source}", words, theme.SMALL)

    def _why_no_answer(self, study: _Study) -> str:
        if not study.holds_for(self._workspace.tables):
            return "The tables have changed since its last estimate."
        if study.progress.price == DEAREST:
            return f"It is worth about {DEAREST} points or more, which is past what can be measured."
        return study.failure or "The battles so far cannot tell what it is worth."


def _figures(progress: CostProgress) -> str:
    return "{:.1f} ({:.1f} to {:.1f})".format(*progress.estimate) if progress.estimate else ""
