"""The library's contents, read a file at a time off the window's loop, and which of them are unfinished."""

from collections.abc import Collection, Iterator
from concurrent.futures import Future
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from mythfire.battle.model.position import Position
from mythfire.common.background_task import run_in_background
from mythfire.files import saved_battles
from mythfire.files.errors import FileError
from mythfire.files.formats.results import GameKey, Results, load_results
from mythfire.files.saved_battles import SavedBattle, SaveSummary, SummaryCache
from mythfire.play.matches.score import Pair, Score, scores

if TYPE_CHECKING:
    from mythfire.campaign.model.position import WarPosition

_POSITIONS_KEPT = 60


def readable_results() -> Results:
    """The score's own screen tells why they cannot be read."""
    try:
        return load_results()
    except FileError:
        return {}


def awaits_next_game(summary: SaveSummary, results: Results) -> bool:
    """Whether a series stands at this game's end, as far as the results tell."""
    is_last = (summary.match, summary.game + 1) not in results
    return summary.series_goes_on and _is_the_ending_that_counts(summary, results) and is_last


def _is_the_ending_that_counts(summary: SaveSummary, results: Results) -> bool:
    entered = results.get((summary.match, summary.game))
    return summary.is_over and (entered is None or entered.ending == (summary.orders, summary.winner))


class Library:
    def __init__(self) -> None:
        self.in_view: list[SavedBattle] = []
        """Read before the rest, and their last positions kept for thumbnails."""
        self.scores: dict[Pair, Score] = {}
        self._results: Results = {}
        self._index = SummaryCache()
        self._positions: dict[SavedBattle, Position | WarPosition | None] = {}
        self._reading: tuple[SavedBattle, Future[tuple[SaveSummary, Position | WarPosition | None]]] | None = None
        self.refresh()

    def refresh(self) -> None:
        self.battles = saved_battles.saved_battles()
        self.refresh_results()

    def refresh_results(self) -> None:
        self._has_results = False
        self._loading: Future[Results] | None = None
        self._unfinished: dict[SavedBattle, None] | None = None

    def summary(self, saved: SavedBattle) -> SaveSummary | None:
        return self._index.get(saved)

    def position(self, saved: SavedBattle) -> "Position | WarPosition | None":
        return self._positions.get(saved)

    @property
    def unfinished(self) -> Collection[SavedBattle]:
        """Of those read so far: those under way, and the last game of each series that waits for another."""
        if self._unfinished is None:
            self._unfinished = dict.fromkeys(self._find_unfinished())
        return self._unfinished

    def matching(self, search: str, *, only_unfinished: bool = False) -> list[SavedBattle]:
        battles = list(self.unfinished) if only_unfinished else self.battles
        words = search.casefold().split()
        if not words:
            return battles
        texts = ((saved, self._searchable(saved)) for saved in battles)
        return [saved for saved, text in texts if all(word in text for word in words)]

    def work(self) -> bool:
        """True while there is more to read."""
        return self._read_results() | self._read_battles()

    def close(self) -> None:
        self._index.store(self.battles)

    def _read_results(self) -> bool:
        if self._has_results:
            return False
        self._loading = self._loading or run_in_background(readable_results)
        if self._loading.done():
            self._results, self._has_results, self._unfinished = self._loading.result(), True, None
            self.scores = scores(self._results)
        return True

    def _read_battles(self) -> bool:
        if self._reading:
            saved, future = self._reading
            if not future.done():
                return True
            self._reading = self._unfinished = None
            summary, position = future.result()
            self._index.put(saved, summary)
            if saved in self.in_view:
                self._positions = dict(list(self._positions.items())[-_POSITIONS_KEPT:]) | {saved: position}
            return True
        wanted = next((saved for saved in self.in_view if saved not in self._positions), None)
        wanted = wanted or next((saved for saved in self.battles if self._index.get(saved) is None), None)
        if wanted:
            self._reading = wanted, run_in_background(partial(saved_battles.summarize_save, wanted))
        return wanted is not None

    def _find_unfinished(self) -> Iterator[SavedBattle]:
        """A save by name stands for its battle only if no autosave does."""
        read = [(saved, summary) for saved in self.battles if (summary := self.summary(saved)) and summary.opens]
        begun = {(summary.match, summary.game) for _, summary in read}
        listed = {(summary.match, summary.game) for saved, summary in read if saved.is_autosave}
        ended: set[GameKey] = set()
        for saved, summary in read:
            key = summary.match, summary.game
            if not summary.match:
                is_unfinished = saved.is_autosave and not summary.is_over
            elif key in ended or (key in listed and not saved.is_autosave):
                is_unfinished = False
            elif summary.is_over:
                is_unfinished = awaits_next_game(summary, self._results) and (key[0], key[1] + 1) not in begun
            else:
                is_unfinished = saved.is_autosave or key not in self._results
            listed.add(key)
            if _is_the_ending_that_counts(summary, self._results) and (saved.is_autosave or is_unfinished):
                ended.add(key)
            if is_unfinished:
                yield saved

    def _searchable(self, saved: SavedBattle) -> str:
        summary = self.summary(saved) or SaveSummary()
        parts = saved_battles.name_of(saved, summary), summary.title, summary.west, summary.east, summary.standing
        return " ".join([*parts, summary.author, "war campaign" * summary.is_war, date_of(saved)]).casefold()


def date_of(saved: SavedBattle) -> str:
    return f"{datetime.fromtimestamp(saved.modified_ns / 1e9):%d %b %Y, %H:%M}".lstrip("0")
