"""O1: whose turn it is, and the end of a march."""

from mythfire.battle.model.sides import Side
from mythfire.campaign.model.events import MarchEnded
from mythfire.campaign.model.position import MarchUnderWay, Waiting, WarPosition
from mythfire.campaign.rules.resolution import Resolution


def first_to_march(position: WarPosition) -> Side:
    return Side.EAST if position.will(Side.EAST) < position.will(Side.WEST) else Side.WEST


def wait_for(war: Resolution, march: MarchUnderWay, waiting: Waiting) -> None:
    side = march.side if waiting is Waiting.BATTLE else march.side.enemy
    war.change(march=march._replace(waiting=waiting), side=side)


def move_in(war: Resolution, march: MarchUnderWay) -> None:
    creatures, ships = war.position.party(march.order)
    war.change(troops=war.position.troops.moved((*creatures, *ships), march.order.goal))
    _end(war, march, has_arrived=True)


def turn_back(war: Resolution, march: MarchUnderWay) -> None:
    _end(war, march, has_arrived=False)


def _end(war: Resolution, march: MarchUnderWay, *, has_arrived: bool) -> None:
    war.change(march=None, side=march.side.enemy)
    war.tell(MarchEnded(march.side, march.order, has_arrived))
