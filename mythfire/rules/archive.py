"""The older steps of a long battle. They keep their orders and events, and replay a few for their positions."""

from collections.abc import Sequence
from functools import lru_cache

from mythfire.rules import referee
from mythfire.rules.position import Position
from mythfire.rules.referee import Played
from mythfire.rules.refusal import Refusal

STRETCH = 64
"""Orders from one position that is kept to the next: few enough to replay within a frame."""


def archived(before: Position, steps: Sequence[Played]) -> list[Played]:
    """Steps equal to these, which were played from `before`, in a small part of the memory."""
    *earlier, last = steps
    stretch = _Stretch(before, earlier)
    return [*(_Archived(step, stretch, at) for at, step in enumerate(earlier)), last]


class _Stretch:
    def __init__(self, before: Position, steps: Sequence[Played]) -> None:
        self.before, self.orders = before, [step.order for step in steps]


class _Archived(Played):
    __slots__ = ("_at", "_stretch")

    def __init__(self, step: Played, stretch: _Stretch, at: int) -> None:
        self.order, self.events = step.order, step.events  # type: ignore[misc]
        self._stretch, self._at = stretch, at

    @property
    def position(self) -> Position:
        return _replayed(self._stretch)[self._at]


@lru_cache(maxsize=8)
def _replayed(stretch: _Stretch) -> list[Position]:
    position, positions = stretch.before, []
    for order in stretch.orders:
        # Each order holds the dice that it used.
        played = referee.play(position, order, lambda count: ())
        if isinstance(played, Refusal):
            raise AssertionError(f"'{order}' was played once, and is now refused. {played}")
        position = played.position
        positions.append(position)
    return positions
