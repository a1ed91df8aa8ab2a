"""Print and play in the window: choose the paper, watch the PDF being made, and see where it went."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from mythfire.art import palette
from mythfire.common.background_task import StoppableTask
from mythfire.common.words import counted, shortened
from mythfire.files.house_rules import house_rules_words
from mythfire.files.storage import disk
from mythfire.files.storage.folders import home, named_path
from mythfire.printing.job import PrintJob
from mythfire.printing.paper import Paper
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import notice, progress_bar, prose, title
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts.dialogs import CANCEL, Answer, Dialog
from mythfire.ui.parts.file_actions import open_outside, show_folder
from mythfire.ui.parts.screen import App

_LONGEST_NAME = 60
_KEYS = {Paper.A4: "A Enter", Paper.LETTER: "L"}


class _Printed(NamedTuple):
    path: Path
    pages: int
    warning: str


class _StoppedError(Exception):
    pass


class PrintDialog(Dialog):
    width = 560.0

    def __init__(self, app: App, job: PrintJob) -> None:
        super().__init__(app)
        self._job, self._name = job, shortened(job.title, _LONGEST_NAME)
        self._task: StoppableTask[_Printed | OSError | None] | None = None
        self._outcome: _Printed | OSError | None = None
        self._progress = self._progress_shown = 0.0

    def update(self, seconds: float) -> bool:
        if not (task := self._task):
            return False
        # If the work failed, asking raises its error. That must happen only once.
        self._task = None
        self._outcome = task.result
        self._task = None if self._outcome else task
        shown, self._progress_shown = self._progress_shown, self._progress
        return self._task is None or shown != self._progress_shown

    def on_close(self) -> None:
        if self._task:
            self._task.stop()

    def fill(self, ui: Canvas, column: Column) -> None:
        if isinstance(self._outcome, _Printed):
            self._tell_where(ui, column, self._outcome)
            return
        title(ui, column, "Print and play")
        tiles = counted(len(self._job.setup.board.map.tiles), "page")
        tables = "tables of its house rules" if house_rules_words(self._job.setup.tables) else "standard tables"
        prose(
            ui,
            column,
            f"A PDF of “{self._name}” for a real table: the map at true size on {tiles}, half-inch counters,"
            f" the {tables}, the rules and the set-up.",
            theme.BODY,
            14,
        )
        if self._task:
            progress_bar(ui, column, "Making the pages…", self._progress_shown)
            self.answers(ui, column, [Answer("Stop", keys="Esc")])
            return
        if failure := self._outcome:
            notice(ui, column, "The PDF could not be saved", f"{failure.strerror}: {failure.filename}")
        prose(ui, column, "Which paper is in your printer? Letter is the usual one in North America.", gap=0)
        papers = [
            Answer(f"{paper.label} paper", partial(self._start, paper), _KEYS[paper], ButtonStyle.MAIN, closes=False)
            for paper in Paper
        ]
        self.answers(ui, column, [CANCEL, *papers])

    def _tell_where(self, ui: Canvas, column: Column, printed: _Printed) -> None:
        title(ui, column, "Ready to print")
        advice = "Print on one side only, at 100% or Actual size, and not Fit to page."
        prose(ui, column, f"The PDF has {counted(printed.pages, 'page')}. {advice}", theme.BODY)
        prose(ui, column, f"It is saved as {printed.path}")
        prose(ui, column, printed.warning, theme.NOTE.colored(palette.WARNING))
        folder = Answer("Show the folder", partial(show_folder, self.app, printed.path.parent), closes=False)
        pdf = Answer("Open the PDF", partial(open_outside, self.app, printed.path), "Enter", ButtonStyle.MAIN)
        self.answers(ui, column, [Answer("Close", keys="Esc"), folder, pdf])

    def _start(self, paper: Paper) -> None:
        if not self._task:
            self._progress = self._progress_shown = 0
            path = named_path(home() / "exports", self._name, ".pdf")
            self._task = StoppableTask(partial(self._print, paper, path), self.app.wait_for_frame)

    def _print(self, paper: Paper, path: Path, should_stop: Callable[[], bool]) -> _Printed | OSError | None:
        """On its own thread, which also bears the slow import."""
        from mythfire.printing.booklet import make_booklet

        def report(share: float) -> None:
            if should_stop():
                raise _StoppedError
            self._progress = share

        try:
            booklet = make_booklet(self._job, paper, report)
            report(1)
            path = disk.unused_path(path)
            disk.create(path, booklet.content)
        except _StoppedError:
            return None
        except OSError as error:
            return error
        return _Printed(path, booklet.pages, booklet.warning)
