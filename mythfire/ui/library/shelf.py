"""The library's contents, read a file at a time off the window's loop."""

from concurrent.futures import Future
from datetime import datetime
from functools import partial

from mythfire.battle.model.position import Position
from mythfire.files import saved_battles
from mythfire.files.saved_battles import SavedBattle, SaveSummary, SummaryCache
from mythfire.ui.errand import errand

_POSITIONS_KEPT = 60


class BattleShelf:
    def __init__(self) -> None:
        self.battles = saved_battles.saved_battles()
        self.in_view: list[SavedBattle] = []
        """Read before the rest, and their last positions kept for thumbnails."""
        self._index = SummaryCache()
        self._positions: dict[SavedBattle, Position | None] = {}
        self._reading: tuple[SavedBattle, Future[tuple[SaveSummary, Position | None]]] | None = None

    def refresh(self) -> None:
        self.battles = saved_battles.saved_battles()

    def summary(self, kept: SavedBattle) -> SaveSummary | None:
        return self._index.get(kept)

    def position(self, kept: SavedBattle) -> Position | None:
        return self._positions.get(kept)

    def matching(self, search: str) -> list[SavedBattle]:
        words = search.casefold().split()
        if not words:
            return self.battles
        texts = ((kept, self._searchable(kept)) for kept in self.battles)
        return [kept for kept, text in texts if all(word in text for word in words)]

    def work(self) -> bool:
        """True while there is more to read."""
        if self._reading:
            kept, future = self._reading
            if not future.done():
                return True
            self._reading = None
            summary, position = future.result()
            self._index.put(kept, summary)
            if kept in self.in_view:
                self._positions = dict(list(self._positions.items())[-_POSITIONS_KEPT:]) | {kept: position}
            return True
        wanted = next((kept for kept in self.in_view if kept not in self._positions), None)
        wanted = wanted or next((kept for kept in self.battles if self._index.get(kept) is None), None)
        if wanted:
            self._reading = wanted, errand(partial(saved_battles.examine, wanted))
        return wanted is not None

    def close(self) -> None:
        self._index.store(self.battles)

    def _searchable(self, kept: SavedBattle) -> str:
        summary = self.summary(kept) or SaveSummary()
        parts = saved_battles.name_of(kept, summary), summary.title, summary.west, summary.east, summary.standing
        return " ".join([*parts, date_of(kept)]).casefold()


def date_of(kept: SavedBattle) -> str:
    return f"{datetime.fromtimestamp(kept.modified_ns / 1e9):%d %b %Y, %H:%M}".lstrip("0")
