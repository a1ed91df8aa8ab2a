"""The advisers: what the side to act should order, and why. The computer does as they say."""

from collections.abc import Callable
from random import Random

from mythfire.ai.campaign.council import advise_council
from mythfire.ai.campaign.counsel import WAR_LEVELS, Counsel
from mythfire.ai.campaign.operations.answers import advise_answer
from mythfire.ai.campaign.operations.marches import advise_march
from mythfire.ai.campaign.winter import advise_winter
from mythfire.battle.model.setup import Seat
from mythfire.campaign.model.position import Waiting, WarPosition
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.rules.council.orders import seen_by

__all__ = ["Counsel", "advise"]


def advise(
    position: WarPosition, level: Seat = Seat.NORMAL, seed: int = 0, should_stop: Callable[[], bool] = lambda: False
) -> tuple[Counsel, ...]:
    """The rest of a council or a winter, the next march or pass, or the answer to a march.

    A council or a winter ends with `End`, unless a rate is raised: who rebels is then not known, so ask again after it.
    There is no advice while a battle waits for its result, or once the war is over. A person is advised at `hard`.
    `seed` varies the choices, and has nothing to do with the dice. Once `should_stop()` is true it soon returns, with
    orders that are legal but may be poor.
    """
    if position.outcome or position.waiting is Waiting.BATTLE:
        return ()
    position, manner = seen_by(position, position.side), WAR_LEVELS.get(level, WAR_LEVELS[Seat.HARD])
    chance = Random(f"{seed} {position.year} {position.phase} {position.side} {len(position.marched)}")
    if position.march:
        return (advise_answer(position, position.march, manner, chance),)
    if position.phase is WarPhase.OPERATIONS:
        return (advise_march(position, manner, chance, should_stop),)
    return (advise_council if position.phase is WarPhase.COUNCIL else advise_winter)(
        position, manner, chance, should_stop
    )
