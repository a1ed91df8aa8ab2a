"""What a council's orders would bring, if the enemy ordered nothing."""

from bisect import bisect_left
from collections.abc import Callable

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import Ledger, LedgerLine
from mythfire.campaign.model.position import People, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.council import income, plots, stakes
from mythfire.common.words import listed

_MOST_SWAY_TRIED = 1000


class SwayOutlook:
    def __init__(self, position: WarPosition, side: Side, city: str) -> None:
        self._position, self._side, self._city = position, side, city
        self.to_win = self._least(lambda people: people.controller is side)
        """The least influence that leaves its people that side's. None if no sum would."""
        self.to_turn = self._least(
            lambda people: people.controller is side and stakes.would_turn(position, city, people)
        )

    def after(self, influence: int) -> People:
        return stakes.people_after(self._position, self._city, {self._side: influence})

    def _least(self, is_enough: Callable[[People], bool]) -> int | None:
        least = bisect_left(range(_MOST_SWAY_TRIED), True, key=lambda influence: is_enough(self.after(influence)))
        return least if least < _MOST_SWAY_TRIED else None


def expected_income(position: WarPosition, side: Side) -> Ledger:
    """Of a council in which no city changes its mind, with average dice."""
    lines = [income.city_income(position, side, city) for city, it in position.people.items() if it.controller is side]
    for space in income.whole_works(position, side):
        if mean := round(plots.mean_yield(position, space)):
            lines.append(LedgerLine(f"Works at {named(space)}", mean, "on average", (space,)))
    for network in income.whole_networks(position, side):
        lines.append(LedgerLine("Network", position.numbers.network_income, listed(map(named, network)), network))
    lines.append(
        LedgerLine("Own income", position.aptitudes(side).own_income, f"as a {position.setup.sides[side].vocation}")
    )
    if upkeep := income.upkeep(position, side):
        lines.append(LedgerLine("Creatures", -upkeep, f"1 for each {position.numbers.points_an_upkeep} points"))
    return tuple(lines)
