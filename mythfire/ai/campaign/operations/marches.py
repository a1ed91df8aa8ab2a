"""O1: the next march, or a pass."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from random import Random
from typing import NamedTuple

from mythfire.ai.campaign.counsel import WAR_LEVELS, Counsel, WarLevel
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.operations.candidates import Candidates
from mythfire.ai.campaign.operations.foresight import likely_sequel
from mythfire.ai.campaign.operations.reasons import march_reason
from mythfire.ai.campaign.operations.ventures import Venture
from mythfire.battle.model.setup import Seat
from mythfire.campaign.model.orders import March, Pass
from mythfire.campaign.model.position import Party, Readiness, WarPosition
from mythfire.campaign.rules.operations.sieges import can_be_besieged
from mythfire.campaign.rules.paying import funds

_WORTH_THE_TROUBLE = 0.03
_POINT_TIED_UP = 0.004
_SHIP_TIED_UP = 0.008
_SKILL_TIED_UP = 0.04
"""What each would have been worth to each of the marches that are left."""
_MOST_LATER_MARCHES = 3
_BETTER_THAN_NONE = 0.1
_SEQUEL = 0.5
"""How much the next marches count, since they may not be the ones foreseen."""
_SEQUEL_GOALS = 4


class Weighed(NamedTuple):
    worth: float
    """Less its cost. 0 if it is not worth making."""
    venture: Venture


def advise_march(position: WarPosition, level: WarLevel, chance: Random, should_stop: Callable[[], bool]) -> Counsel:
    if not position.generals_of(position.side, Readiness.READY):
        return Counsel(Pass(), "No general is ready to march.")
    marches = best_marches(position, level, chance, should_stop)
    if not marches:
        return Counsel(Pass(), "No march seems worth its cost.")
    venture = marches[0].venture
    if level.foresight and marches[1:] and not should_stop():
        venture = max(marches[: level.foresight], key=lambda each: _with_sequel(each, should_stop)).venture
    return Counsel(venture.march, march_reason(venture))


def best_marches(
    position: WarPosition, level: WarLevel, chance: Random, should_stop: Callable[[], bool]
) -> list[Weighed]:
    """One for each goal, best first, of those worth making."""
    generals = {general.skill: general.name for general in position.generals_of(position.side, Readiness.READY)}
    if not generals:
        return []
    ablest, *others = (generals[skill] for skill in sorted(generals, reverse=True))
    appraisal, talents = Appraisal(position, position.side, level.wariness), funds(position, position.side)
    best: dict[str, Weighed] = {}

    def best_so_far() -> float:
        return max([_WORTH_THE_TROUBLE, *(each.worth for each in best.values())])

    for path, party in Candidates(appraisal, level, chance).worth_trying(best_so_far):
        if should_stop():
            break
        if quick_cost(position, path[-1], party) <= talents:
            march = March(ablest, path, tuple([troop.id for troop in (*party.creatures, *party.ships)]))
            weighed = _weighed(Venture(appraisal, march, party))
            if weighed.worth > (best[path[-1]].worth if path[-1] in best else 0):
                best[path[-1]] = weighed
    ranked = sorted(best.values(), key=lambda each: -level.misjudged(each.worth, chance))
    for at, (_, venture) in enumerate(ranked[: max(1, level.foresight)]):
        lesser = (Venture(appraisal, replace(venture.march, general=name), venture.party) for name in others)
        ranked[at] = max(ranked[at], *map(_weighed, lesser), ranked[at], key=lambda each: each.worth)
    return ranked


def _with_sequel(march: Weighed, should_stop: Callable[[], bool]) -> float:
    """With the best march that each side would then have."""
    after, side, worth = likely_sequel(march.venture), march.venture.side, march.worth
    glance = replace(WAR_LEVELS[Seat.NORMAL], whim=0, oversight=0, goals=_SEQUEL_GOALS)
    for each, sign in ((side, 1), (side.enemy, -1)):
        if not after.outcome and (best := best_marches(after._replace(side=each), glance, Random(0), should_stop)):
            worth += sign * _SEQUEL * best[0].worth
    return worth


def quick_cost(position: WarPosition, goal: str, party: Party) -> int:
    """O2, without the ledger. A test holds it equal to `march_cost`."""
    numbers = position.numbers
    cost = ceil(party.points * numbers.march_cost_a_point) + len(party.ships) * numbers.march_cost_a_ship
    return cost + numbers.siege_cost * bool(party.creatures and can_be_besieged(position, position.side, goal))


def _weighed(venture: Venture) -> Weighed:
    position, own = venture.position, venture.appraisal.own
    cost = quick_cost(position, venture.goal, venture.party) * own.prices.talent
    if (gain := venture.worth - cost * bool(own.prices.horizon)) <= _WORTH_THE_TROUBLE:
        return Weighed(0, venture)
    skill = position.theatre.generals[venture.march.general].skill
    tied_up = venture.points * _POINT_TIED_UP + len(venture.party.ships) * _SHIP_TIED_UP + skill * _SKILL_TIED_UP
    net = venture.worth - cost - tied_up * min(_MOST_LATER_MARCHES, own.marches - 1)
    # What it takes from later marches is no reason to make none at all.
    return Weighed(max(net, gain * _BETTER_THAN_NONE), venture)
