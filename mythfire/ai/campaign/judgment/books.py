"""Quick sums of a state's revenue and will (E1 to E3, F2, F3) from a sketch. A test holds them equal to the rules'."""

from functools import lru_cache, reduce
from operator import or_

from mythfire.ai.campaign.judgment.atlas import Atlas, atlas_of
from mythfire.ai.campaign.judgment.sketch import Holdings
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import State
from mythfire.campaign.rules.holding import tributaries

_REMEMBERED = 4096
_A_SPACE_SHORT = 0.55
"""What is left of a bounty's worth for each space that is still to be taken."""


class Books:
    def __init__(self, atlas: Atlas, name: str, rate: int, paying: tuple[str, ...]) -> None:
        self._atlas, theatre = atlas, atlas.theatre
        self.state = state = theatre.states[name]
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
        self.paying = reduce(or_, [line[0] | line[1] for line in (*self._tributes, *self._bounties)])
        """The spaces on which its tribute, its bounties and its home's peace depend."""
        self._dues = lru_cache(_REMEMBERED)(self._worked_dues)

    def dues(self, held: int, ravaged: int) -> tuple[int, int]:
        """Its tribute and bounties, and the will that it loses by its home."""
        return self._dues(held & self.paying, ravaged & self.paying)

    def _worked_dues(self, held: int, ravaged: int) -> tuple[int, int]:
        return self.tribute(held, ravaged) + self.bounties(held), self.home_loss(held, ravaged)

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

    def hopes(self, held: int) -> float:
        """Of the bounties that it lacks, each by how nearly it has the spaces."""
        talents = 0.0
        for area, needed, bounty in self._bounties:
            lacking = max(bounty.spaces - (held & area).bit_count(), held & needed != needed)
            if 0 < lacking < bounty.spaces:
                talents += bounty.pays * _A_SPACE_SHORT ** (lacking + (held & needed != needed))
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
    return _kept_books(atlas_of(position.theatre), state.name, position.states[state.name].rate, paying)
