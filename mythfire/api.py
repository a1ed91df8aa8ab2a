"""The public face of a battle and of a campaign: orders go in and come out as text.

The title screen must not wait for the rules or the file readers, so they are imported on use.
"""

from abc import ABC, abstractmethod
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from mythfire.battle.model.position import Outcome
from mythfire.battle.model.refusal import Refusal
from mythfire.files.errors import FileError

if TYPE_CHECKING:
    from mythfire.battle.record import Record
    from mythfire.campaign.model.position import WarOutcome
    from mythfire.campaign.record import WarRecord

_Record = TypeVar("_Record", "Record", "WarRecord")


class IllegalOrderError(ValueError):
    """The rules refuse an order. The battle or the war is unchanged."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.rule = refusal.rule
        self.reason = refusal.reason


class UndoError(ValueError):
    """There is no order to take back, or the last one rolled a die."""


class _Game(ABC, Generic[_Record]):
    """A set-up and the orders played so far."""

    def __init__(self, record: _Record) -> None:
        self._record: _Record = record
        self._last_save: str | None = None

    def check(self, order: str) -> Refusal | None:
        """Why `order` would be refused, or None if it can be played."""
        return self._record.check(_as_text(order))

    def play(self, order: str) -> None:
        """Plays `order`, or raises IllegalOrderError."""
        if isinstance(refusal := self._record.play(_as_text(order)), Refusal):
            raise IllegalOrderError(refusal)

    def undo(self) -> None:
        """Takes back the last order, or raises UndoError. Undo never crosses a die."""
        if reason := self._record.why_not_undo():
            raise UndoError(reason)
        self._record.undo()

    def save(self, path: str | PathLike[str]) -> None:
        """Writes a file that holds the whole game, or raises OSError and leaves an old file as it was."""
        from mythfire.files.storage import disk

        target, text = Path(path).expanduser(), self._save_text()
        # A program that saves after every order must not fill the trash.
        is_our_last_save = self._last_save is not None and disk.fingerprint(target) == self._last_save
        (disk.overwrite if is_our_last_save else disk.replace)(target, text)
        self._last_save = disk.fingerprint_of(text)

    @abstractmethod
    def _save_text(self) -> str: ...


class Battle(_Game["Record"]):
    """A battle's set-up and the orders played so far. Get one from `load`."""

    def __repr__(self) -> str:
        position = self._record.position
        standing = "over" if position.outcome else f"{position.side} {position.phase}"
        return f"<Battle, turn {position.turn}, {standing}>"

    @property
    def outcome(self) -> Outcome | None:
        """None until the battle is over."""
        return self._record.position.outcome

    @property
    def orders(self) -> list[str]:
        """The orders played so far, with their dice."""
        return [str(step.order) for step in self._record.steps]

    def state(self) -> dict[str, Any]:
        """Where the battle stands, as `mythfire run --json` prints it."""
        from mythfire.files.formats.battle.state_json import state_json

        return state_json(self._record)

    def legal_orders(self) -> list[str]:
        """Every order but attacks, and for each target the one attack by all who can join."""
        from mythfire.battle.rules.legal_orders import legal_orders

        return [str(order) for order in legal_orders(self._record.position)]

    def _save_text(self) -> str:
        from mythfire.files.formats.battle.writing import save_text

        return save_text(self._record)


class Campaign(_Game["WarRecord"]):
    """A war's set-up and the orders played so far. Get one from `load`."""

    def __repr__(self) -> str:
        position = self._record.position
        standing = "over" if position.outcome else f"{position.side} {position.waiting or position.phase}"
        return f"<Campaign, year {position.year}, {standing}>"

    @property
    def outcome(self) -> "WarOutcome | None":
        """None until the war is over."""
        return self._record.position.outcome

    @property
    def orders(self) -> list[str]:
        """The orders played so far, with their dice."""
        return list(map(str, self._record.steps))

    def state(self) -> dict[str, Any]:
        """Where the war stands, as `mythfire run --json` prints it."""
        from mythfire.files.formats.campaign.state_json import war_json

        return war_json(self._record.position)

    def legal_orders(self) -> list[str]:
        """Every order, but that a few marches and results stand for the many."""
        from mythfire.campaign.rules.legal_orders import legal_orders

        return [str(order) for order in legal_orders(self._record.position)]

    def play(self, order: str) -> None:
        """Plays `order`, or raises IllegalOrderError."""
        from mythfire.files.formats.campaign.battles import forget_overruled_battle

        super().play(order)
        forget_overruled_battle(self._record)

    def _save_text(self) -> str:
        from mythfire.files.formats.campaign.writing import war_text

        return war_text(self._record)


def load(path: str | PathLike[str]) -> Battle | Campaign:
    """Opens a scenario, a campaign or a save, by path or by name, and plays its orders. Raises FileError."""
    from mythfire.battle.record import Record
    from mythfire.files.formats.references import find_battle
    from mythfire.files.games import open_game

    record, stop = open_game(find_battle(path)).replay()
    if stop:
        raise FileError([stop.fault])
    return Battle(record) if isinstance(record, Record) else Campaign(record)


def _as_text(order: object) -> str:
    if not isinstance(order, str):
        raise TypeError(f"An order is text, such as 'end', not {type(order).__name__}.")
    return order
