"""What a side's spaces, revenue and will are worth to it."""

from functools import cache

from mythfire.ai.campaign.judgment.books import Books, books_of
from mythfire.ai.campaign.judgment.prices import prices_for, years_left
from mythfire.ai.campaign.judgment.sketch import Holdings, Sketch
from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import Readiness, WarPosition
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
        self.prices = prices_for(position, side, self.revenue)
        self.marches = len(position.generals_of(side, Readiness.READY))
        self._will_worths = [self._will_worth(books) for books in self.books]
        self._levies = [
            (self.atlas.bit[levy.space], sum(map(self.atlas.area.__getitem__, set(levy.areas))), levy.untouched, worth)
            for levy in position.theatre.levies.values()
            if (worth := self.prices.point * sum(position.setup.tables.creatures[kind].cost for kind in levy.foot))
        ]
        self.lands = cache(self._lands)
        self.harvest = cache(self._harvest)
        self.trade = cache(self._trade)

    def _will_worth(self, books: Books) -> float:
        will, years = self.position.states[books.state.name].will, years_left(self.position)
        if books.state is self.position.theatre.leader(self.side):
            return 1 + _DESPAIR / max(1, will - 1) ** 2
        return _PARTNERS_WILL * min(1, 2 * years / (will + 1)) ** 2

    @property
    def will_worth(self) -> float:
        """A point of its leader's."""
        return self._will_worths[0]

    def holding(self, space: str, ravaged: int) -> float:
        """What the space is worth to this side alone."""
        bit = self.atlas.bit[space]
        held, lost = self.holdings.spaces | bit, self.holdings.spaces & ~bit
        return self.lands(held) + self.harvest(held, ravaged) - self.lands(lost) - self.harvest(lost, ravaged)

    def ravage(self, space: str, ravaged: int) -> float:
        """What it would cost, besides what is ravaged already."""
        held = self.holdings.spaces
        return self.harvest(held, ravaged) - self.harvest(held, ravaged | self.atlas.bit[space])

    def _lands(self, held: int) -> float:
        """In the years ahead."""
        prices, worth = self.prices, 0.0
        for books, will_worth in zip(self.books, self._will_worths, strict=True):
            worth += (books.tribute(held, 0) + books.bounties(held)) * prices.revenue * prices.paid_horizon
            worth -= books.home_loss(held, 0) * will_worth * prices.horizon
        worth += self._levied(held) * _LEVIES_COME * prices.paid_horizon
        gained, lost = self.atlas.spaces(held & ~self.holdings.spaces), self.atlas.spaces(self.holdings.spaces & ~held)
        return worth + sum(map(self._space_worth, gained)) - sum(map(self._space_worth, lost))

    def _harvest(self, held: int, ravaged: int) -> float:
        """This year."""
        worth = self._levied(held & ~ravaged) if self.prices.horizon else 0
        for books, will_worth in zip(self.books, self._will_worths, strict=True):
            worth += (books.tribute(held, ravaged) + books.bounties(held)) * self.prices.revenue
            worth -= books.home_loss(held, ravaged) * will_worth
        return worth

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
        a_year += _PORT * any(books.state.port == space for books in self.books)
        worth = a_year * prices.horizon
        if space in position.theatre.works:
            worth += mean_yield(position, space) * prices.influence
        return worth
