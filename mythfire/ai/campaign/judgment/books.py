"""Quick sums of a state's revenue and will (E1 to E3, F2, F3) from a sketch. A test holds them equal to the rules'."""

from functools import lru_cache

from mythfire.ai.campaign.judgment.atlas import atlas_of
from mythfire.ai.campaign.judgment.sketch import Holdings
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import State, Theatre
from mythfire.campaign.rules.holding import tributaries


class Books:
    def __init__(self, theatre: Theatre, name: str, rate: int, paying: tuple[str, ...]) -> None:
        self.state = state = theatre.states[name]
        self._atlas = atlas = atlas_of(theatre)
        self._numbers = numbers = theatre.numbers
        self.home = atlas.fortresses[state.home]
        self.helots = sum(atlas.area[area] for area in set(state.helots))
        self._tributes = [(0, self.home, numbers.home_tribute, numbers.broken_home_tribute)]
        """The seat without which an area pays nothing, its fortresses, and what it pays if whole and if not."""
        for area in map(theatre.areas.__getitem__, paying):
            pays = (numbers.serf_tribute, numbers.broken_serf_tribute) if area.serfs else (rate, rate // 2)
            self._tributes.append((0 if area.serfs else atlas.bit[area.seat], atlas.fortresses[area.name], *pays))
        self._bounties = [
            (atlas.area[bounty.area], atlas.bit[bounty.including] if bounty.including else 0, bounty)
            for bounty in theatre.bounties
            if name in bounty.states
        ]

    def tribute(self, held: int, ravaged: int) -> int:
        spoiled, talents = ~held | ravaged, 0
        for seat, fortresses, whole, broken in self._tributes:
            if held & seat == seat:
                talents += broken if spoiled & fortresses else whole
        return talents

    def bounties(self, held: int, *, helots_rise: bool = False) -> int:
        talents = 0
        for area, needed, bounty in self._bounties:
            if held & needed == needed and (held & area).bit_count() >= bounty.spaces:
                talents += bounty.pays if bounty.despite_helots or not helots_rise else 0
        return talents

    def trade(self, held: int, watched: int) -> tuple[int, int]:
        """Its talents, and the will that it loses for having no route."""
        atlas, talents, is_cut = self._atlas, 0, bool(self.state.trade)
        for trade in self.state.trade:
            if held & atlas.bit[trade.start] and atlas.is_open_sea(trade.start, trade.ends, watched):
                talents, is_cut = talents + trade.pays, False
        return talents, is_cut * self._numbers.will_lost_without_trade

    def home_loss(self, held: int, ravaged: int) -> int:
        return self._numbers.will_lost_at_home if self.home & (~held | ravaged) else 0

    def helot_hosts(self, enemy: Holdings) -> int:
        near = self.helots & enemy.spaces
        return sum(space in enemy.hosts for space in self._atlas.spaces(near)) if near else 0

    def year(self, own: Holdings, enemy: Holdings, ravaged: int) -> tuple[int, int]:
        """Its revenue if the year ended now, and the will that it would lose by its home and its trade."""
        trade, will = self.trade(own.spaces, self._atlas.watched_by(enemy.fleets))
        will += self.home_loss(own.spaces, ravaged)
        if self.helot_hosts(enemy) >= self._numbers.helot_spaces:
            return self.bounties(own.spaces, helots_rise=True), will
        return self.tribute(own.spaces, ravaged) + trade + self.bounties(own.spaces), will


_kept_books = lru_cache(maxsize=64)(Books)


def books_of(position: WarPosition, state: State) -> Books:
    paying = tuple(area.name for area in tributaries(position, state))
    return _kept_books(position.theatre, state.name, position.states[state.name].rate, paying)
