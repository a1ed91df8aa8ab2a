"""E4 and E7: whether a state should move its rate."""

from statistics import fmean

from mythfire.ai.campaign.counsel import Counsel
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.judgment.prices import discounted, years_left
from mythfire.campaign.model.orders import SetRate
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import State, named
from mythfire.campaign.rules.holding import is_in_rebellion, tributaries, would_be_rebels
from mythfire.campaign.rules.year_end.spring import resentment_after
from mythfire.campaign.rules.year_end.winter import rates_in_reach

_WILL_LOST_A_YEAR = 1.0
_COLLECTED = 0.85
"""The share of a rate that raids leave."""
_WORTH_THE_TROUBLE = 0.05


def advise_rate(appraisal: Appraisal, state: State) -> Counsel | None:
    position, rate = appraisal.position, appraisal.position.states[state.name].rate
    if state.name in position.winter.rates or not (rates := rates_in_reach(position, state.name)):
        return None
    payers = sum(not (area.serfs or is_in_rebellion(position, area)) for area in tributaries(position, state))
    rebels = would_be_rebels(position, state)
    rebellion = fmean(appraisal.own_posts.prize(area.seat) for area in rebels) if rebels else 0

    def worth(new: int) -> float:
        tribute = payers * new * _COLLECTED * appraisal.own.prices.talent * discounted(years_left(position) - 1)
        return tribute - rebellion * ((new > rate) + _rebellions_ahead(position, state, new))

    best = max(rates, key=worth)
    if worth(best) < worth(rate) + _WORTH_THE_TROUBLE:
        return None
    if best > rate:
        more = (best - rate) * (payers - bool(rebels))
        cost = "though one rebels" if rebels else "and none can rebel"
        reason = f"{named(state.name)}'s tributaries pay up to {more:,} talents more a year, {cost}."
    else:
        resentment, will = resentment_after(position, state, rate), position.states[state.name].will
        reason = (
            f"At {rate}, resentment would reach {resentment}, and tributaries rebel once it passes a will of {will}."
        )
    return Counsel(SetRate(state.name, best), reason)


def _rebellions_ahead(position: WarPosition, state: State, rate: int) -> float:
    """This winter and the next, after which the rate can be lowered again."""
    standing, resentment = position.states[state.name], resentment_after(position, state, rate)
    next_year = resentment + resentment - standing.resentment > standing.will - _WILL_LOST_A_YEAR
    return (resentment > standing.will) + (next_year and years_left(position) > 1) * (resentment - standing.resentment)
