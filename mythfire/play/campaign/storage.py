"""Keeping a war on disk after every order, its battles' orders too."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mythfire.battle.model.orders import dice_of
from mythfire.battle.record import Record
from mythfire.campaign.record import KeptBattle, WarRecord
from mythfire.files.formats.campaign.writing import GrowingWarSave
from mythfire.files.storage.autosave import Autosave
from mythfire.files.storage.folders import Folder
from mythfire.play.session import Storage


class WarAutosave:
    def __init__(self, record: WarRecord, continues: Path | None = None) -> None:
        """`continues` is the autosave that the record was read from."""
        self.record = record
        self.file = Autosave(Folder.WARS.path, record.setup.title or "War", continues)
        self._save = GrowingWarSave(keeps_seed=False)

    def save(self, *, has_rolled: bool = False) -> None:
        self.file.keep(self._text())
        if has_rolled:
            # A die is on disk before it is shown, so that quitting takes nothing back.
            self.file.flush()

    def ensure_saved(self) -> OSError | None:
        # Written again, this sitting's older war would be the one that Continue offers.
        return None if self.file.has_gone_on_elsewhere() else self.file.ensure_saved(self._text())

    def _text(self) -> Callable[[], str]:
        return partial(self._save.text, self.record.setup, tuple(self.record.steps), dict(self.record.battles))


class BattleInWar(Storage):
    """For the battle that the war's last order began."""

    def __init__(self, war: WarAutosave) -> None:
        self._war, self._at = war, len(war.record.steps)

    @property
    def path(self) -> Path:
        return self._war.file.path

    @property
    def failure(self) -> OSError | None:
        return self._war.file.failure

    def save(self, record: Record) -> None:
        self.save_orders(record, len(record.steps))

    def save_orders(self, record: Record, first: int) -> None:
        battles = self._war.record.battles
        if record.steps:
            battles[self._at] = KeptBattle.of(record)
        else:
            battles.pop(self._at, None)
        self._war.save(has_rolled=any(dice_of(step.order) for step in record.steps[first:]))

    def ensure_saved(self, record: Record) -> OSError | None:
        return self._war.ensure_saved()
