"""The position that a march is likeliest to leave, so that what follows it can be weighed too."""

from mythfire.ai.campaign.operations.ventures import Venture
from mythfire.battle.model.dice import FACES
from mythfire.campaign.model.orders import Allow, Report, Stand, WarOrder, Withdraw
from mythfire.campaign.model.position import Waiting, WarPosition
from mythfire.campaign.rules import referee
from mythfire.campaign.rules.referee import WarStep

_EVEN = 0.5


def likely_sequel(venture: Venture) -> WarPosition:
    """No ship sinks in it and no creature falls, but the likelier side wins each fight."""
    position = _after(venture.position, venture.march, venture)
    while position.waiting:
        position = _after(position, _answer(position.waiting, venture), venture)
    return position


def _answer(waiting: Waiting, venture: Venture) -> WarOrder:
    if waiting is Waiting.INTERCEPTION:
        return Allow()
    if waiting is Waiting.DEFENSE:
        return Stand(venture.defender) if venture.defense.if_resisted < venture.defense.if_not else Withdraw()
    return Report(venture.side if venture.wins >= _EVEN else venture.side.enemy)


def _after(position: WarPosition, order: WarOrder, venture: Venture) -> WarPosition:
    siege = max(FACES) if venture.siege_chance >= _EVEN else min(FACES)
    step = referee.play(position, order, lambda faces: siege)
    assert isinstance(step, WarStep), step
    return step.position
