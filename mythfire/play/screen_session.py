"""The session of a battle at the screen, which is on disk after every order."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mythfire.battle.model.orders import dice_of
from mythfire.battle.record import Record
from mythfire.files.formats.battle.writing import GrowingSave
from mythfire.files.storage.autosave import Autosave
from mythfire.files.storage.folders import Folder
from mythfire.play.dice import fresh_dice
from mythfire.play.seats import SeatsAtScreen
from mythfire.play.session import Session, Storage

_UNNOTICED_SECONDS = 0.01


def autosaved_session(
    record: Record, storage: "AutosaveStorage | None" = None, yield_to_frames: Callable[[], None] = lambda: None
) -> Session:
    """Without a `storage`, it gets a new autosave. The computer calls `yield_to_frames` as it thinks."""
    dice = fresh_dice if record.setup.seed is None else None
    return Session(record, SeatsAtScreen(yield_to_frames), dice=dice, storage=storage or AutosaveStorage(record))


class AutosaveStorage(Storage):
    def __init__(self, record: Record, continues: Path | None = None) -> None:
        """`continues` is the autosave that the record was read from."""
        self.autosave = Autosave(Folder.AUTOSAVES.path, record.setup.title or "Battle", continues)
        self._save = GrowingSave()

    @property
    def path(self) -> Path:
        return self.autosave.path

    @property
    def failure(self) -> OSError | None:
        return self.autosave.failure

    def save(self, record: Record) -> None:
        self._save_from(record, len(record.steps))

    def save_orders(self, record: Record, first: int) -> None:
        self._save_from(record, first)
        if dice_of(record.steps[first].order):
            # A die is on disk before it is shown, so that quitting takes nothing back.
            self.autosave.flush()

    def ensure_saved(self, record: Record) -> OSError | None:
        # Written again, this sitting's older battle would be the one that Continue offers.
        return None if self.autosave.has_gone_on_elsewhere() else self.autosave.ensure_saved(self._text(record))

    def _save_from(self, record: Record, place: int) -> None:
        # The disk is then at most one change behind, unless it is so slow that waiting would show.
        self.autosave.flush(_UNNOTICED_SECONDS)
        if self.autosave.has_gone_on_elsewhere():
            record.take_up(at=place)
        self.autosave.keep(self._text(record))

    def _text(self, record: Record) -> Callable[[], str]:
        return partial(self._save.text, record.setup, tuple(record.steps), record.notes, record.comments)
