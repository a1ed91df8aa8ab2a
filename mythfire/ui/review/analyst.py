"""Making a review off the window's loop."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from functools import partial

from mythfire.analysis.review.review import Review, reviewing
from mythfire.battle.record import Record
from mythfire.ui.errand import errand

_WORTH_SHOWING = 0.01
"""Of progress. Each review that is shown has its chart drawn anew."""


class Analyst:
    def __init__(self, record: Record, give_way: Callable[[], None]) -> None:
        self.review = self._latest = Review(record, opening=0.5)
        """As far as it has come. It changes only in `update`."""
        self._give_way, self._stopped = give_way, threading.Event()
        self._work: Future[None] | None = errand(partial(self._run, record.copy()))

    def update(self) -> bool:
        """True if the review has grown."""
        if (work := self._work) and work.done():
            self._work = None
            work.result()
        shown, self.review = self.review, self._latest
        return self.review is not shown

    def stop(self) -> None:
        self._stopped.set()
        self._work = None

    def _run(self, record: Record) -> None:
        for review in reviewing(record, self._pause):
            if review.is_complete or review.progress >= self._latest.progress + _WORTH_SHOWING:
                self._latest = review

    def _pause(self) -> None:
        self._give_way()
        if self._stopped.is_set():
            raise CancelledError
