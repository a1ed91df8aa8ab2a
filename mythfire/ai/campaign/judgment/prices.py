"""What talents, influence, creatures and ships are worth to a side just now, in points of will."""

from typing import NamedTuple

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import Readiness, WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.rules.paying import funds

_PATIENCE = 0.75
"""What a gain is worth for being a year further off, when it may have been lost again."""

_POINT = 0.095
_ARMY_ENOUGH = 1.8
"""Beyond so many full marches, each point is worth less."""
_SHIP = 0.3
_LAST_YEARS_SHARE = 0.12
"""Of a unit's worth, what it keeps when no year is left: it may still be attacked."""
_FULL_HORIZON = 2.0
"""The years ahead, discounted, at which a unit has its usual worth."""

INFLUENCE = 0.016
RENOWN = 0.003
"""A point of renown settles only a tie."""
_GENERAL = 0.12
"""For each point of skill, and for one more."""

_USUAL_MARCH_POINTS = 30
"""A usual march costs as much as so many points would."""
_USUAL_RECRUITS = 6
"""The points that a side at its ease raises in a winter."""
_LEAST_TALENT, _MOST_TALENT = 0.15, 1.6
"""Of its usual worth, for the richest and the poorest."""
_RESERVE_YEARS = 3
"""A treasury is spent over at most so many years."""


class Prices(NamedTuple):
    horizon: float
    """The years of operations after this one, discounted."""
    paid_horizon: float
    """The same for those that end in revenue."""
    talent: float
    """In hand."""
    revenue: float
    """A talent of this year's."""
    point: float
    ship: float
    influence: float
    """A point of it in every council to come."""
    general: float


def years_left(position: WarPosition) -> int:
    return position.setup.years - position.year


def discounted(years: int) -> float:
    """So many years from the next on, as a number of this one."""
    return (1 - _PATIENCE ** max(0, years)) / (1 - _PATIENCE)


def usual_march_cost(position: WarPosition) -> int:
    return max(1, _USUAL_MARCH_POINTS * position.numbers.march_cost_a_point)


def talent_worth(position: WarPosition, side: Side, in_hand: float, revenue: float) -> float:
    """The richer a side is for the years that are left, the less."""
    numbers, years = position.numbers, min(_RESERVE_YEARS, years_left(position))
    a_point = max(1, numbers.recruit_cost_a_point)
    marches = usual_march_cost(position)
    generals = len(position.generals_of(side, Readiness.READY, Readiness.USED))
    needs, means = years * (generals * marches + _USUAL_RECRUITS * a_point), in_hand + years * revenue
    if position.phase is WarPhase.WINTER:
        means -= revenue
    else:
        needs += len(position.generals_of(side, Readiness.READY)) * marches
    least = _LEAST_TALENT if years else _LEAST_TALENT / 10
    return _POINT / a_point * max(least, min(_MOST_TALENT, (needs / max(1, means)) ** 1.5))


def prices_for(position: WarPosition, side: Side, revenue: float, points: float) -> Prices:
    """For a side with that revenue, and creatures of so many points."""
    years = years_left(position)
    horizon, paid_horizon = discounted(years), discounted(years - 1)
    lasting = max(_LAST_YEARS_SHARE, ((horizon + (position.phase is WarPhase.COUNCIL)) / _FULL_HORIZON) ** 0.5)
    talent = talent_worth(position, side, funds(position, side), revenue)
    return Prices(
        horizon,
        paid_horizon,
        talent,
        talent if years else 0,
        _POINT * lasting * min(1, _ARMY_ENOUGH * position.numbers.most_march_points / max(1, points)),
        _SHIP * lasting,
        INFLUENCE * paid_horizon + RENOWN * horizon,
        _GENERAL * lasting,
    )
