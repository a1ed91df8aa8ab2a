"""What a side's spaces, revenue and will are worth to it."""

from functools import cache, reduce
from operator import or_

from mythfire.ai.campaign.judgment.books import Books, books_of
from mythfire.ai.campaign.judgment.prices import prices_for, years_left
from mythfire.ai.campaign.judgment.sketch import Holdings, Sketch
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import Readiness, WarPosition
from mythfire.campaign.model.theatre import Levy
from mythfire.campaign.rules.council.plots import mean_yield
from mythfire.campaign.rules.year_end.fortunes import states_at_war

_DESPAIR = 3.0
"""What a leader's last point of will is worth beyond any other."""
_PARTNERS_WILL = 0.35
"""A point of it, where the partner may be driven to make peace."""
_BLOCKADES_LAST = 0.45
"""The share of the years ahead for which trade stays as it is now."""
_UNDONE = 0.08
"""For each march that the enemy has left, the chance that it undoes a blockade or a rising."""
_FIRST_HELOT_HOST = 0.3
"""Of a rising's cost, what each host short of one is worth."""
_SPACE = 0.02
_PORT = 0.35
_CITY = 0.04
"""For a year."""
_LEVIES_COME = 0.6


class Estate:
    def __init__(self, position: WarPosition, side: Side, start: Sketch, own: Holdings, enemy: Holdings) -> None:
        self.position, self.side, self.atlas, self.holdings = position, side, start.atlas, own
        self.books = [books_of(position, state) for state in states_at_war(position, side)]
        self.revenue = sum(books.year(own, enemy, 0)[0] for books in self.books)
        self.prices = prices_for(position, side, self.revenue, sum(own.hosts.values()))
        self.marches = len(position.generals_of(side, Readiness.READY))
        self._will_worths = [self._will_worth(books) for books in self.books]
        self._ports = {books.state.port for books in self.books}
        self._levies = [
            (self.atlas.bit[levy.space], self._levy_spaces(levy, start), levy.untouched, worth)
            for levy in position.theatre.levies.values()
            if position.holders[levy.space] is not side.enemy
            and (worth := self.prices.point * sum(position.setup.tables.creatures[kind].cost for kind in levy.foot))
        ]
        self._paying = reduce(
            or_, [books.paying for books in self.books] + [levy[0] | levy[1] for levy in self._levies]
        )
        """The spaces on which any revenue or levy depends."""
        self._harvests = cache(self._harvests_of)
        self.trade = cache(self._trade)

    def _levy_spaces(self, levy: Levy, start: Sketch) -> int:
        """E8: those that can count as untouched."""
        spaces = sum(map(self.atlas.area.__getitem__, set(levy.areas)))
        for other in (start.own, start.enemy, start.neutral) if levy.uneasy else ():
            if other is not self.holdings:
                spaces &= ~self.atlas.watched_by(other.fleets) & ~reduce(
                    or_, map(self.atlas.land_zone.__getitem__, other.hosts), 0
                )
        return spaces

    def _will_worth(self, books: Books) -> float:
        will, years = self.position.states[books.state.name].will, years_left(self.position)
        if books.state is self.position.theatre.leader(self.side):
            return 1 + _DESPAIR / max(1, will - 1) ** 2
        return _PARTNERS_WILL * min(1, 2 * years / (will + 1)) ** 2

    @property
    def will_worth(self) -> float:
        """A point of its leader's."""
        return self._will_worths[0]

    def spaces(self, held: int, ravaged: int) -> float:
        """Against those that it holds now."""
        worth = self._harvests(held & self._paying, ravaged & held & self._paying)
        return worth if held == self.holdings.spaces else worth + self._exchange(held)

    def holding(self, space: str, ravaged: int) -> float:
        """What the space is worth to this side alone."""
        bit = self.atlas.bit[space]
        if not bit & self._paying:
            return self._space_worth(space)
        held = self.holdings.spaces & self._paying
        held, lost = held | bit, held & ~bit
        return self._harvests(held, ravaged & held) - self._harvests(lost, ravaged & lost) + self._space_worth(space)

    def ravage(self, space: str, ravaged: int) -> float:
        """What it would cost, besides what is ravaged already."""
        held = self.holdings.spaces & self._paying
        if not (bit := self.atlas.bit[space] & held):
            return 0
        return self._harvests(held, ravaged & held) - self._harvests(held, ravaged & held | bit)

    def _harvests_of(self, held: int, ravaged: int) -> float:
        """This year's, and those to come."""
        prices, worth = self.prices, 0.0
        for books, will_worth in zip(self.books, self._will_worths, strict=True):
            talents, will = books.dues(held, ravaged)
            usual_talents, usual_will = books.dues(held, 0)
            worth += books.hopes(held) * prices.paid_horizon * prices.revenue
            worth += (talents + usual_talents * prices.paid_horizon) * prices.revenue
            worth -= (will + usual_will * prices.horizon) * will_worth
        if prices.horizon:
            worth += self._levied(held & ~ravaged) + self._levied(held) * _LEVIES_COME * prices.paid_horizon
        return worth

    def _exchange(self, held: int) -> float:
        gained, lost = (
            self.atlas.spaces(mask) for mask in (held & ~self.holdings.spaces, self.holdings.spaces & ~held)
        )
        return sum(map(self._space_worth, gained)) - sum(map(self._space_worth, lost))

    def _trade(self, held: int, watched: int) -> float:
        prices, worth = self.prices, 0.0
        for books, will_worth in zip(self.books, self._will_worths, strict=True):
            talents, will = books.trade(held, watched)
            worth += talents * prices.revenue * (1 + _BLOCKADES_LAST * prices.paid_horizon)
            # Trade costs its will after the end of the war has been looked for (F5).
            worth -= will * will_worth * (bool(prices.horizon) + _BLOCKADES_LAST * prices.paid_horizon)
        return worth * (1 - _UNDONE * min(self.marches, 1 / _UNDONE / 2))

    def helots(self, own: Holdings, enemy: Holdings) -> float:
        worth, needed = 0.0, self.position.numbers.helot_spaces
        for books in self.books:
            if books.helots & enemy.spaces and (hosts := books.helot_hosts(enemy)):
                share = 1 if hosts >= needed else _FIRST_HELOT_HOST * hosts / max(1, needed - 1)
                years = 1 + _BLOCKADES_LAST * self.prices.paid_horizon
                worth -= share * books.tribute(own.spaces, 0) * self.prices.revenue * years
        return worth

    def _levied(self, untouched: int) -> float:
        worth = 0.0
        for space, areas, needed, points in self._levies:
            if untouched & space and (untouched & areas).bit_count() >= needed:
                worth += points
        return worth

    def _space_worth(self, space: str) -> float:
        position, prices = self.position, self.prices
        a_year = _SPACE + _CITY * (space in position.people)
        a_year += _PORT * (space in self._ports)
        worth = a_year * prices.horizon
        if space in position.theatre.works:
            worth += mean_yield(position, space) * prices.influence
        return worth
