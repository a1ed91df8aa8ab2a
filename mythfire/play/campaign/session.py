"""A war being played at the screen: who gives its orders, how far undo goes, and when it is saved."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mythfire.battle.model.orders import Resign
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.orders import Pass, Report, WarOrder
from mythfire.campaign.model.position import Readiness, WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.record import WarRecord
from mythfire.campaign.rules.referee import WarStep
from mythfire.play.campaign.storage import WarAutosave
from mythfire.play.dice import fresh_draw


def must_pass(position: WarPosition) -> bool:
    """A side with no general left is not asked."""
    is_free_to_march = position.phase is WarPhase.OPERATIONS and not position.march
    return is_free_to_march and not position.generals_of(position.side, Readiness.READY)


class _Revision(NamedTuple):
    """An order struck out or changed, with those given after it."""

    place: int
    before: tuple[WarOrder, ...]
    position_after: WarPosition


class WarSession:
    def __init__(self, record: WarRecord, continues: Path | None = None) -> None:
        """Without a seed, its dice are fresh. `continues` is the autosave that the record was read from."""
        self.record, self.storage = record, WarAutosave(record, continues)
        record.draw = fresh_draw if record.setup.seed is None else None
        self._undone: list[tuple[WarOrder, ...]] = []
        self._act_began: dict[int, int] = {}
        """For the place of each order that was given here, that of the first one given with it."""
        self._revisions: list[_Revision] = []
        self._play_forced_passes()

    @property
    def position(self) -> WarPosition:
        return self.record.position

    @property
    def people(self) -> list[Side]:
        return [side for side, player in self.record.setup.players.items() if not player.is_computer]

    def reseat(self, side: Side, seat: Seat) -> None:
        self.record.setup = self.record.setup.seated({side: seat})
        self.storage.save()

    def dismiss_guide(self) -> None:
        self.record.setup = replace(self.record.setup, guided=False)
        self.storage.save()

    def play(self, *orders: WarOrder) -> Refusal | None:
        """Several are one act, which one undo takes back. It stops at any that is refused."""
        first, refusal = len(self.record.steps), None
        for order in orders:
            if isinstance(step := self.record.play(order), Refusal):
                refusal = step
                break
            self._act_began[len(self.record.steps) - 1] = first
        self._play_forced_passes()
        if steps := self.record.steps[first:]:
            self._undone = self._undone[:-1] if orders == self.orders_to_redo else []
            self.storage.save(has_rolled=any(step.rolls for step in steps))
        return refusal

    def orders_of_this_phase(self) -> Sequence[WarStep]:
        """What the side to act has ordered in its council or its winter so far."""
        now, start = self.position, len(self.record.steps)
        while (
            start and (before := self.record.position_after(start - 1)).phase is now.phase and before.side is now.side
        ):
            start -= 1
        return self.record.steps[start:]

    def take_back(self, order: WarOrder, instead: WarOrder | None = None) -> Refusal | str | None:
        """Strikes the last such order out of this phase, or changes it. Gives why it cannot."""
        given = [step.order for step in self.orders_of_this_phase()]
        later = given[len(given) - given[::-1].index(order) :]
        place = len(self.record.steps) - len(later) - 1
        trial = self.record.copy()
        if why_not := _rewind(trial, place):
            return why_not
        orders = [instead, *later] if instead else later
        for each in orders:
            if isinstance(refusal := trial.play(each), Refusal):
                return refusal
        self._give_anew(place, orders)
        self._revisions.append(_Revision(place, (order, *later), self.position))
        return None

    @property
    def orders_to_redo(self) -> tuple[WarOrder, ...]:
        return self._undone[-1] if self._undone else ()

    @property
    def place_if_undone(self) -> int | None:
        """Undo steps over the computer's orders, and over passes that nobody chose."""
        if revision := self._last_revision():
            return revision.place
        for at in reversed(range(len(self.record.steps))):
            before = self.record.position_after(at)
            is_anybodys = isinstance(self.record.steps[at].order, Resign | Report) and bool(self.people)
            if is_anybodys or (before.side in self.people and not must_pass(before)):
                return self._act_began.get(at, at)
        return None

    def why_not_undo(self) -> str | None:
        place = self.place_if_undone
        return "There is nothing to undo." if place is None else _rewind(self.record.copy(), place)

    def undo(self) -> None:
        """Takes back a person's last act, which `why_not_undo` must allow."""
        if revision := self._last_revision():
            self._give_anew(self._revisions.pop().place, revision.before)
            return
        place, steps = self.place_if_undone, self.record.steps
        assert place is not None
        act = (at for at in range(place, len(steps)) if at == place or self._act_began.get(at) == place)
        self._undone.append(tuple(steps[at].order for at in act))
        self._rewind(place)
        self.storage.save()

    def _last_revision(self) -> _Revision | None:
        """If nothing has been done since."""
        return self._revisions[-1] if self._revisions and self._revisions[-1].position_after == self.position else None

    def _give_anew(self, place: int, orders: Sequence[WarOrder]) -> None:
        self._rewind(place)
        for order in orders:
            self.record.play(order)
        self._undone = []
        self.storage.save(has_rolled=any(step.rolls for step in self.record.steps[place:]))

    def _play_forced_passes(self) -> None:
        while must_pass(self.position) and not self.record.check(Pass()):
            self.record.play(Pass())

    def _rewind(self, place: int) -> None:
        _rewind(self.record, place)
        self._act_began = {at: began for at, began in self._act_began.items() if at < place}


def _rewind(record: WarRecord, place: int) -> str | None:
    """Gives what stopped it on the way."""
    while len(record.steps) > place:
        if why_not := record.why_not_undo():
            return why_not
        record.undo()
    return None
