"""The review of a whole battle, and the work that makes it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from mythfire.analysis.review.expected_value import ChanceEstimator
from mythfire.analysis.review.mistakes import Mistake, mistake_in
from mythfire.analysis.review.swings import ChanceSwing, by_turns, order_groups, swing_over
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record

TURNING_POINTS = 4
LEAST_TURNING = 0.1
WORST_OF_A_SIDE = 3

_CHARTING = 0.3
"""About the share of the work that goes into the swings."""

KeyMoment = ChanceSwing | Mistake


@dataclass(frozen=True)
class Review:
    record: Record
    opening: float
    parts: tuple[ChanceSwing, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    progress: float = 0
    """From 0 to 1. The swings come first, and then the mistakes."""
    searched: int = 0
    """The place that the search for mistakes has come to."""

    @property
    def closing(self) -> float:
        return self.parts[-1].after if self.parts else self.opening

    @property
    def charted(self) -> int:
        """The place that the swings have come to."""
        return self.parts[-1].end if self.parts else 0

    @property
    def is_charted(self) -> bool:
        return self.charted == len(self.record.steps)

    @property
    def is_complete(self) -> bool:
        return self.progress == 1

    @cached_property
    def turns(self) -> list[ChanceSwing]:
        return [
            replace(turn, is_faultless=turn.end <= self.searched and not self.worst_within(turn))
            for turn in by_turns(self.parts)
        ]

    @cached_property
    def eventful_turns(self) -> list[ChanceSwing]:
        return [turn for turn in self.turns if not turn.is_idle]

    @cached_property
    def turning_points(self) -> list[ChanceSwing]:
        """The turns that moved the chance most, in the order of play."""
        great = [turn for turn in self.turns if abs(turn.change) >= LEAST_TURNING]
        return sorted(sorted(great, key=lambda turn: -abs(turn.change))[:TURNING_POINTS], key=lambda turn: turn.start)

    @cached_property
    def worst(self) -> list[Mistake]:
        """Each side's costliest mistakes, in the order of play."""
        by_cost = sorted(self.mistakes, key=lambda mistake: -mistake.cost)
        chosen = [each for side in Side for each in [one for one in by_cost if one.side is side][:WORST_OF_A_SIDE]]
        return sorted(chosen, key=lambda mistake: mistake.at)

    @cached_property
    def dice(self) -> float:
        return sum(part.dice for part in self.parts)

    @cached_property
    def decisions(self) -> dict[Side, float]:
        """With the dice, they add up to the way from `opening` to `closing`."""
        return {side: sum(part.decisions for part in self.parts if part.side is side) for side in Side}

    def key_moments(self, side: Side) -> list[KeyMoment]:
        """The turning points and a side's worst decisions, in the order of play: a mistake comes before its turn."""
        moments: list[KeyMoment] = [*(each for each in self.worst if each.side is side), *self.turning_points]
        return sorted(moments, key=lambda each: each.at if isinstance(each, Mistake) else each.end - 1)

    def worst_within(self, swing: ChanceSwing) -> Mistake | None:
        """Of the swing's own side."""
        first, last = (bisect_left(self.mistakes, at, key=lambda each: each.at) for at in (swing.start, swing.end))
        own = (mistake for mistake in self.mistakes[first:last] if mistake.side is swing.side)
        return max(own, key=lambda mistake: mistake.cost, default=None)

    def chance_at(self, place: int) -> float:
        """Within a phase of movement it runs straight from start to end."""
        if not 0 < place < self.charted:
            return self.closing if place else self.opening
        part = self.parts[bisect_left(self.parts, place, key=lambda part: part.end)]
        return part.before + part.change * (place - part.start) / (part.end - part.start)


def reviewing(record: Record, pause: Callable[[], None] = lambda: None) -> Iterator[Review]:
    """Ever fuller reviews; the last is complete. `pause` is called often, and may raise to call the work off."""
    estimator, orders = ChanceEstimator(pause), len(record.steps)
    review = Review(record, estimator.position(record.position_after(0)).west)
    for stretch in order_groups(record):
        yield review
        part = swing_over(estimator, record, stretch, review.closing)
        review = replace(review, parts=(*review.parts, part), progress=_CHARTING * part.end / orders)
    for part in review.parts:
        yield review
        found = (mistake,) if (mistake := mistake_in(estimator, record, part)) else ()
        progress = _CHARTING + (1 - _CHARTING) * part.start / orders
        review = replace(review, mistakes=review.mistakes + found, progress=progress, searched=part.end)
    yield replace(review, progress=1)
