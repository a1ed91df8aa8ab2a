"""Saving a position as a picture. That takes seconds, so the window goes on answering meanwhile."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from mythfire.ui.dialogs import CANCEL, Dialog
from mythfire.ui.errand import errand
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import title
from mythfire.ui.kit.layout import Column
from mythfire.ui.picture import Sheet, as_png
from mythfire.ui.screen import App

_PAINTING_SECONDS = 0.04


class ExportDialog(Dialog):
    def __init__(self, app: App, sheet: Sheet, keep: Callable[[bytes], object]) -> None:
        super().__init__(app)
        self._sheet, self._keep = sheet, keep
        self._png: Future[bytes] | None = None

    def update(self, seconds: float) -> bool:
        if self._png is None and not self._sheet.work(_PAINTING_SECONDS):
            self._png = errand(partial(as_png, self._sheet.finished()))
        if self._png and self._png.done() and self.app.screens[-1] is self:
            self.close(partial(self._keep, self._png.result()))
        return True

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "Drawing the picture…")
        self.answers(ui, column, [CANCEL])
