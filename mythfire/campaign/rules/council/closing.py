"""I1: a side ends its council, and once both have, the orders are carried out."""

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import CouncilRevealed
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.rules.council import income, plots, stakes
from mythfire.campaign.rules.operations.turns import first_to_march
from mythfire.campaign.rules.resolution import Resolution
from mythfire.common.frozen import FrozenDict


def end_council(war: Resolution) -> None:
    if war.position.side is Side.WEST:
        war.change(side=Side.EAST)
        return
    ranks = {side: war.position.rank(side) for side in Side}
    war.tell(CouncilRevealed(FrozenDict({side: war.position.sides[side].council for side in Side})))
    victims = plots.assassinate(war, ranks)
    plots.tend_works(war)
    plots.sabotage(war)
    stakes.settle_stakes(war)
    stakes.turn_cities(war)
    for side in Side:
        income.collect(war, side, ranks[side], is_victim=side in victims)
    income.grow_manpower(war)
    for side in Side:
        war.change_side(side, council=())
    war.change(phase=WarPhase.OPERATIONS, side=first_to_march(war.position))
