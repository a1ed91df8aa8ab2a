"""O5 and O6: whether to intercept a fleet, and whether a host should stand."""

from random import Random

from mythfire.ai.campaign.counsel import Counsel, WarLevel
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.operations.ventures import Choice, Venture
from mythfire.campaign.model.orders import Allow, Intercept, Stand, Withdraw
from mythfire.campaign.model.position import MarchUnderWay, Waiting, WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.rules.zones import ships_covering
from mythfire.common.words import counted, number, percent


def advise_answer(position: WarPosition, march: MarchUnderWay, level: WarLevel, chance: Random) -> Counsel:
    appraisal = Appraisal(position, march.side, level.wariness)
    venture = Venture(appraisal, march.order, position.party(march.order))
    if march.waiting is Waiting.INTERCEPTION:
        return _at_sea(venture, _resists(venture.interception, level, chance))
    if march.has_ravaged_goal:
        venture.set_out = appraisal.start.copy()
        venture.set_out.ravaged &= ~appraisal.start.atlas.bit[venture.goal]
    return _on_land(venture, _resists(venture.defense, level, chance))


def _resists(choice: Choice, level: WarLevel, chance: Random) -> bool:
    return choice.if_resisted + chance.gauss(0, level.whim) < choice.if_not


def _at_sea(venture: Venture, resists: bool) -> Counsel:
    assert venture.ambush
    ships = len(ships_covering(venture.position, venture.side.enemy, venture.ambush))
    odds = f"With {counted(ships, 'ship')} against {len(venture.party.ships)} at {named(venture.ambush)}"
    if resists:
        return Counsel(Intercept(venture.ambush), f"{odds}, you turn the fleet back {_often(1 - venture.at_sea.wins)}.")
    return Counsel(Allow(), f"{odds}, you would lose the battle {_often(venture.at_sea.wins)}.")


def _on_land(venture: Venture, resists: bool) -> Counsel:
    odds = f"With {counted(venture.defenders, 'point')} against {number(venture.points)}"
    if resists:
        cost = ", and to withdraw gives the enemy a success" if venture.is_shameful else ""
        return Counsel(Stand(venture.defender), f"{odds} you hold the field {_often(1 - venture.wins)}{cost}.")
    is_fortress = venture.position.theatre.spaces[venture.goal].is_fortress
    walls = f", and the walls hold {_often(1 - venture.siege_chance)}" if is_fortress else ""
    return Counsel(Withdraw(), f"{odds} you would lose {_often(venture.wins)}{walls}.")


def _often(chance: float) -> str:
    return f"{percent(chance)} of the time"
