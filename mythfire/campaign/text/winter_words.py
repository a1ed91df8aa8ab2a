"""What a rate of tribute would bring and cost, and what ending a winter would set off."""

from mythfire.campaign.model.events import total
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import State, named
from mythfire.campaign.rules import holding
from mythfire.campaign.rules.year_end import spring
from mythfire.campaign.rules.year_end.fortunes import states_at_war
from mythfire.campaign.rules.year_end.revenue import revenue
from mythfire.common.words import counted, listed, percent


def rate_price(position: WarPosition, state: State, rate: int) -> str:
    standing = position.states[state.name]
    resentment = spring.resentment_after(position, state, rate)
    change = "stays" if resentment == standing.resentment else f"goes from {standing.resentment} to"
    words = [
        f"At {rate}, resentment {change} {resentment} this winter.",
        f"Once it is greater than your will, now {standing.will}, a tributary rebels every winter.",
    ]
    if rate != standing.rate:
        at_that_rate = position._replace(states={**position.states, state.name: standing._replace(rate=rate)})
        gain = total(revenue(at_that_rate, state)) - total(revenue(position, state))
        words.insert(0, f"As things stand, it brings {abs(gain):,} {'more' if gain > 0 else 'less'} a year.")
    if rate > standing.rate:
        words.append(
            _one_rebels(position, state, "Raising it makes one rebel at once")
            or "All are garrisoned, so none rebels now."
        )
    return " ".join(words)


def winter_warnings(position: WarPosition) -> list[str]:
    warnings = []
    for state in states_at_war(position, position.side):
        standing = position.states[state.name]
        if spring.resentment_after(position, state, standing.rate) > standing.will:
            warnings.append(_one_rebels(position, state, "Resentment will make a tributary rebel"))
        if unpaid := spring.ships_unpaid(position, state):
            warnings.append(
                f"{named(state.name)} cannot pay for {counted(len(unpaid), 'ship')}, and will lose as many."
            )
    return [warning for warning in warnings if warning]


def _one_rebels(position: WarPosition, state: State, lead: str) -> str:
    seats = [named(area.seat) for area in holding.would_be_rebels(position, state)]
    chance = f", {percent(1 / len(seats))} each" if seats[1:] else ""
    return f"{lead}: {listed(seats, 'or')}{chance}." if seats else ""
