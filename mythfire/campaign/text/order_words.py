"""The orders of a council or a winter, as a player reads them."""

from collections import Counter
from collections.abc import Iterable

from mythfire.campaign.model.orders import Build, Deed, Horse, Recruit, Scheme, Scrap, SetRate, Sway, WarOrder
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.common.words import counted, with_article

_DEEDS = {
    Deed.SEARCH: "Search {}",
    Deed.EXTORT: "Extort {}",
    Deed.GUARD: "Guard the works at {}",
    Deed.REPAIR: "Repair the works at {}",
    Deed.SABOTAGE: "Sabotage the works at {}",
    Deed.INVEST: "Invest",
    Deed.ASSASSINATE: "Send an assassin",
}


def order_words(order: WarOrder) -> str:
    match order:
        case Sway(city, influence):
            return f"Sway {named(city)} with {influence}"
        case Scheme(deed, space):
            return _DEEDS[deed].format(named(space))
        case SetRate(state, rate):
            return f"Set {named(state)}'s rate to {rate}"
        case Build(state, area):
            return f"{named(state)} builds a ship" + f" for {named(area)}" * bool(area)
        case Scrap():
            return "Scrap a ship"
        case Recruit(kind, city, to_capital):
            return f"Recruit {with_article(named(kind))} in {named(city)}" + ", for the capital" * to_capital
        case Horse(space):
            return f"Levy horse at {named(space)}"
    return str(order).capitalize()


def order_places(order: WarOrder, position: WarPosition) -> tuple[str, ...]:
    match order:
        case Sway(space) | Scheme(_, space) | Horse(space) | Recruit(_, space) if space:
            return (space,)
        case Build(state, area):
            return (position.theatre.areas[area].seat if area else position.theatre.states[state].port,)
        case Scrap(ship) if ship in position.troops.by_id:
            return (position.troops[ship].space,)
    return ()


def kinds_words(kinds: Iterable[str]) -> str:
    """Such as "2 Men, Minotaur"."""
    counts = Counter(map(named, kinds))
    return ", ".join(counted(count, kind) if count > 1 else kind for kind, count in counts.items()) or "Nobody"
