"""O1: the next march, or a pass."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from random import Random
from typing import NamedTuple

from mythfire.ai.campaign.counsel import Counsel, WarLevel
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.operations.candidates import candidates
from mythfire.ai.campaign.operations.reasons import march_reason
from mythfire.ai.campaign.operations.ventures import Venture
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


class _Weighed(NamedTuple):
    worth: float
    """Less its cost. 0 if it is not worth making."""
    venture: Venture


def advise_march(position: WarPosition, level: WarLevel, chance: Random, should_stop: Callable[[], bool]) -> Counsel:
    generals = {general.skill: general.name for general in position.generals_of(position.side, Readiness.READY)}
    if not generals:
        return Counsel(Pass(), "No general is ready to march.")
    ablest, *others = (generals[skill] for skill in sorted(generals, reverse=True))
    marches = _best_marches(Appraisal(position, position.side, level.wariness), ablest, level, chance, should_stop)
    if not marches:
        return Counsel(Pass(), "No march seems worth its cost.")
    chosen = max(marches, key=lambda each: level.misjudged(each.worth, chance))
    appraisal, march, party = chosen.venture.appraisal, chosen.venture.march, chosen.venture.party
    under_others = (_weighed(Venture(appraisal, replace(march, general=name), party)) for name in others)
    venture = max([chosen, *under_others], key=lambda each: each.worth).venture
    return Counsel(venture.march, march_reason(venture))


def _best_marches(
    appraisal: Appraisal, general: str, level: WarLevel, chance: Random, should_stop: Callable[[], bool]
) -> list[_Weighed]:
    """One for each goal, of those worth making."""
    position, talents = appraisal.position, funds(appraisal.position, appraisal.side)
    best: dict[str, _Weighed] = {}

    def best_so_far() -> float:
        return max([_WORTH_THE_TROUBLE, *(each.worth for each in best.values())])

    for path, party in candidates(appraisal, level, chance, best_so_far):
        if should_stop():
            break
        if quick_cost(position, path[-1], party) <= talents:
            march = March(general, path, tuple([troop.id for troop in (*party.creatures, *party.ships)]))
            weighed = _weighed(Venture(appraisal, march, party))
            if weighed.worth > (best[march.goal].worth if march.goal in best else 0):
                best[march.goal] = weighed
    return list(best.values())


def quick_cost(position: WarPosition, goal: str, party: Party) -> int:
    """O2, without the ledger. A test holds it equal to `march_cost`."""
    numbers = position.numbers
    cost = ceil(party.points * numbers.march_cost_a_point) + len(party.ships) * numbers.march_cost_a_ship
    return cost + numbers.siege_cost * bool(party.creatures and can_be_besieged(position, position.side, goal))


def _weighed(venture: Venture) -> _Weighed:
    position, own = venture.position, venture.appraisal.own
    cost = quick_cost(position, venture.goal, venture.party) * own.prices.talent
    if (gain := venture.worth - cost * bool(own.prices.horizon)) <= _WORTH_THE_TROUBLE:
        return _Weighed(0, venture)
    skill = position.theatre.generals[venture.march.general].skill
    tied_up = venture.points * _POINT_TIED_UP + len(venture.party.ships) * _SHIP_TIED_UP + skill * _SKILL_TIED_UP
    net = venture.worth - cost - tied_up * min(_MOST_LATER_MARCHES, own.marches - 1)
    # What it takes from later marches is no reason to make none at all.
    return _Weighed(max(net, gain * _BETTER_THAN_NONE), venture)
