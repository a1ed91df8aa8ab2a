"""The adviser behind both the hint and the review, so that the one never blames what the other suggests."""

from collections.abc import Callable
from dataclasses import replace

from mythfire.ai.players import Player, make_player
from mythfire.rules.orders import Rally
from mythfire.rules.record import Record

_FRESH_PLANS = 240
"""Counted in units on the board. Each order that was no hint takes a new plan to recognize the next."""


def make_adviser() -> Player:
    """Good, and quick enough not to be waited for. One position always gets the same plan."""
    return make_player("normal", seed=0)


class Hinted:
    """Which orders of one movement phase were what the lamp would have shown. Nothing records whether it was asked."""

    def __init__(self, record: Record, places: range, should_stop: Callable[[], bool]) -> None:
        self._record, self._should_stop = record, should_stop
        self._places, self._verdicts = places, dict[int, bool]()
        adviser, plans = make_adviser(), max(2, _FRESH_PLANS // len(record.position_after(places.start).forces.by_id))
        for at in places:
            self._verdicts[at] = self._agrees(adviser, at)
            if not (plans := plans - (not self._verdicts[at])):
                break

    def __contains__(self, at: int) -> bool:
        if at not in self._verdicts:
            self._verdicts[at] = self._agrees(make_adviser(), at)
        return self._verdicts[at]

    @property
    def are_most(self) -> bool:
        """Whether the plan was the adviser's rather than the player's, to the end of the phase."""
        decided = [at for at in self._places if not isinstance(self._record.steps[at].order, Rally)]
        return 2 * sum(self._verdicts.get(at, False) for at in decided) > len(decided) and decided[-1] in self

    def _agrees(self, adviser: Player, at: int) -> bool:
        order = self._record.steps[at].order
        unrolled = replace(order, rolls=()) if isinstance(order, Rally) else order
        return adviser.decide(self._record.position_after(at), self._should_stop) == unrolled
