"""A battle: a set-up and the orders played so far."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache

from mythfire.battle.model.comments import Comment
from mythfire.battle.model.dice import Dice, seeded_dice
from mythfire.battle.model.events import Note, PhaseBegan, SeatChanged, TakenUp
from mythfire.battle.model.orders import Order, dice_of
from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Seat, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.rules import referee
from mythfire.battle.rules.referee import PlayedOrder
from mythfire.battle.text.notation import parse_order

_MEMORY_BUDGET = 250_000
"""For the latest positions, counted in units. It comes to about 20 MB, and holds the whole of any usual battle."""

_BARE_POSITION = 20
"""What a position takes besides its units, by that count."""
_STRETCH = 64
"""Orders from one position that is kept to the next: few enough to replay within a frame."""


class Record:
    def __init__(self, setup: Setup, *, lazy: bool = False) -> None:
        """A `lazy` record keeps only its orders until it is asked for its steps. Self-play is a tenth quicker so."""
        self._opening = self.position = Position.opening(setup)
        self.setup = self._opening.setup
        """With the seats as they are now."""
        self.notes: tuple[Note, ...] = ()
        self.comments: tuple[Comment, ...] = ()
        self.dice: Dice | None = None
        """In place of the seed's."""
        self._steps: list[PlayedOrder] = []
        self.order_count = 0
        self._is_lazy = lazy
        self._not_replayed: list[Order] = []
        self._archived = 0
        self._dice_used = 0

    @property
    def steps(self) -> Sequence[PlayedOrder]:
        if self._not_replayed:
            orders, self._not_replayed = self._not_replayed, []
            for step in _replay(self.position_after(len(self._steps)), orders):
                self._add(step)
        return self._steps

    def position_after(self, orders: int) -> Position:
        return self.steps[orders - 1].position if orders else self._opening

    def turn_starts(self) -> list[int]:
        """For each turn, the orders played before it. Asking every position would replay a long battle."""
        starts = [0]
        for played, step in enumerate(self.steps, start=1):
            if isinstance(began := step.events[-1], PhaseBegan) and began.turn > len(starts):
                starts.append(played)
        return starts

    def check(self, order: Order | str) -> Refusal | None:
        parsed = parse_order(order) if isinstance(order, str) else order
        return parsed if isinstance(parsed, Refusal) else referee.check(self.position, parsed)

    def play(self, order: Order | str) -> PlayedOrder | Refusal:
        if isinstance(order, str):
            return parsed if isinstance(parsed := parse_order(order), Refusal) else self.play(parsed)
        played = referee.play(self.position, order, self.dice or self._seeded_dice)
        if isinstance(played, PlayedOrder):
            self.position = played.position
            self.order_count += 1
            self._dice_used += len(dice_of(played.order))
            if self._is_lazy:
                self._not_replayed.append(played.order)
            else:
                self._add(played)
        return played

    def copy(self) -> "Record":
        twin = copy(self)
        twin._steps, twin._not_replayed = list(self._steps), list(self._not_replayed)
        return twin

    def seat_at(self, side: Side, orders: int) -> Seat:
        """Who held the side once so many orders had been played."""
        later = (note.was for note in self._seat_changes(side) if note.at > orders)
        return next(later, self.setup.players[side].seat)

    def setup_at(self, orders: int) -> Setup:
        return self.setup.seated({side: self.seat_at(side, orders) for side in Side}) if self.notes else self.setup

    def reseat(self, side: Side, seat: Seat) -> None:
        """The positions keep the set-up that they were made with, since no rule reads a seat."""
        change = SeatChanged(len(self.steps), side, was=self.setup.players[side].seat)
        last = self._seat_changes(side)[-1:]
        since = range(last[0].at if last else 0, len(self.steps))
        # Whoever gave no order leaves no trace.
        if not any(self.position_after(at).chooser is side for at in since):
            if last and last[0].was is seat:
                self.notes = tuple(note for note in self.notes if note is not last[0])
        elif seat is not change.was:
            self.notes += (change,)
        self.setup = self.setup.seated({side: seat})

    def set_notes(self, notes: Iterable[Note]) -> None:
        """Those that lie past the last order move back to it. Of two alike in one place, the earlier stays."""
        placed: dict[tuple[int, Side | None], Note] = {}
        for note in sorted(notes, key=lambda note: note.at):
            at = min(note.at, len(self.steps))
            placed.setdefault((at, note.side if isinstance(note, SeatChanged) else None), replace(note, at=at))
        self.notes = tuple(placed.values())

    def set_comments(self, comments: Iterable[Comment]) -> None:
        """Those that lie past the last order move back to it."""
        in_order = sorted(comments, key=lambda comment: comment.at)
        self.comments = tuple(comment._replace(at=min(comment.at, self.order_count)) for comment in in_order)

    def comments_at(self, orders: int) -> list[Comment]:
        return [comment for comment in self.comments if comment.at == orders]

    def take_up(self, at: int | None = None) -> None:
        """Notes that play went on from a save after so many orders, or else after the last."""
        self.set_notes([*self.notes, TakenUp(len(self.steps) if at is None else at)])

    def branch(self, orders: int, seed: int | None, title: str) -> "Record":
        """A new battle with the same first orders and their dice, and other dice from there on."""
        branch = Record(replace(self.setup_at(orders), seed=seed, title=title))
        for step in self.steps[:orders]:
            branch.play(step.order)
        branch.notes = tuple(note for note in self.notes if note.at <= orders)
        branch.comments = tuple(comment for comment in self.comments if comment.at <= orders)
        return branch

    def why_not_undo(self, orders: int = 1) -> str | None:
        if orders > len(self.steps):
            return "There is nothing to undo."
        if any(dice_of(step.order) for step in self.steps[-orders:]):
            return "A die has been rolled, and undo never crosses a die."
        return None

    def undo(self) -> PlayedOrder:
        """Takes back the last order, which `why_not_undo` must allow."""
        self._archived = min(self._archived, len(self.steps) - 1)
        undone = self._steps.pop()
        self.order_count -= 1
        self.position = self.position_after(len(self.steps))
        self.set_notes(self.notes)
        self.set_comments(self.comments)
        # Two changes of a seat that now fall together may come to none.
        self.notes = tuple(
            note
            for note in self.notes
            if not (isinstance(note, SeatChanged) and note.was is self.seat_at(note.side, note.at))
        )
        return undone

    def _seat_changes(self, side: Side) -> list[SeatChanged]:
        return [note for note in self.notes if isinstance(note, SeatChanged) and note.side is side]

    def _seeded_dice(self, count: int) -> tuple[int, ...]:
        return seeded_dice(self.setup.seed, self._dice_used, count)

    def _add(self, step: PlayedOrder) -> None:
        self._steps.append(step)
        if not len(self._steps) % _STRETCH:
            self._make_room()

    def _make_room(self) -> None:
        size = len(self.position.forces.by_id) + _BARE_POSITION
        while (len(self._steps) - (end := self._archived + _STRETCH)) * size > _MEMORY_BUDGET:
            start, self._archived = self._archived, end
            self._steps[start:end] = _archived(self.position_after(start), self._steps[start:end])


def _archived(before: Position, steps: Sequence[PlayedOrder]) -> list[PlayedOrder]:
    """Steps equal to these, which were played from `before`, in a small part of the memory."""
    *earlier, last = steps
    stretch = _Stretch(before, earlier)
    return [*(_Archived(step, stretch, at) for at, step in enumerate(earlier)), last]


class _Stretch:
    def __init__(self, before: Position, steps: Sequence[PlayedOrder]) -> None:
        self.before, self.orders = before, [step.order for step in steps]


class _Archived(PlayedOrder):
    """An older step of a long battle. It keeps its order and events, and replays a few orders for its position."""

    __slots__ = ("_at", "_stretch")
    _at: int
    _stretch: _Stretch

    def __init__(self, step: PlayedOrder, stretch: _Stretch, at: int) -> None:
        for name, value in {"order": step.order, "events": step.events, "_stretch": stretch, "_at": at}.items():
            object.__setattr__(self, name, value)

    @property
    def position(self) -> Position:
        return _replayed(self._stretch)[self._at]


@lru_cache(maxsize=8)
def _replayed(stretch: _Stretch) -> list[Position]:
    return [step.position for step in _replay(stretch.before, stretch.orders)]


def _replay(position: Position, orders: Iterable[Order]) -> Iterator[PlayedOrder]:
    for order in orders:
        # Each order holds the dice that it used.
        played = referee.play(position, order, lambda count: ())
        if isinstance(played, Refusal):
            raise AssertionError(f"'{order}' was played once, and is now refused. {played}")
        position = played.position
        yield played
