"""What a side could recruit this winter, by kind, and from which city each would best come."""

from typing import NamedTuple

from mythfire.battle.model.tables import Creature
from mythfire.campaign.model.orders import Recruit
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.rules.year_end.winter import kinds_raised_in, why_not_recruit_in


class RecruitOffer(NamedTuple):
    creature: Creature
    cities: tuple[str, ...]
    """The best first: one that breeds nothing dearer keeps the others' manpower free."""

    def order(self, position: WarPosition, *, to_capital: bool) -> Recruit:
        """From the first city that still can."""
        city = next((city for city in self.cities if not why_not_recruit_in(position, city)), self.cities[0])
        return Recruit(self.creature.kind, city, to_capital and city != position.theatre.capital(position.side))


def recruit_offers(position: WarPosition, only_in: str | None = None) -> list[RecruitOffer]:
    """The cheapest first."""
    creatures = position.setup.tables.creatures
    cities = [city for city in position.people if only_in in (None, city) and not why_not_recruit_in(position, city)]
    cities.sort(key=lambda city: max(creatures[kind].cost for kind in kinds_raised_in(position, city)))
    sources: dict[str, list[str]] = {}
    for city in cities:
        for kind in kinds_raised_in(position, city):
            sources.setdefault(kind, []).append(city)
    offers = [RecruitOffer(creatures[kind], tuple(where)) for kind, where in sources.items()]
    return sorted(offers, key=lambda offer: offer.creature.cost)
