"""The few marches that are worth weighing: those of suitable parties to the goals that promise most."""

from collections.abc import Callable, Iterator
from math import ceil
from random import Random

from mythfire.ai.campaign.counsel import WarLevel
from mythfire.ai.campaign.judgment.appraisal import Appraisal
from mythfire.ai.campaign.operations.glances import Glances
from mythfire.ai.campaign.operations.parties import Candidate, Parties
from mythfire.ai.campaign.operations.roads import Roads

_FRIENDLY_GOALS = 0.4
"""For each unfriendly one that is looked at."""
_FIRST_GLANCE = 0.4
"""The spread of a first glance's error, so that every goal has its turn."""
_PRESSING = 0.4
"""While an attack is worth so much, moving hosts about can wait."""


def candidates(
    appraisal: Appraisal, level: WarLevel, chance: Random, best_so_far: Callable[[], float]
) -> Iterator[Candidate]:
    """It passes over a goal that at first glance cannot better the best march so far."""
    start, atlas, roads = appraisal.start, appraisal.start.atlas, Roads(appraisal.position, appraisal.start)
    glances, parties = Glances(appraisal, roads), Parties(appraisal, roads, level, chance)

    def search(
        goals: int, most: int, glance: Callable[[str], float], send: Callable[[str], Iterator[Candidate]]
    ) -> Iterator[Candidate]:
        noticed = level.noticed(atlas.spaces(goals), chance)
        promise = {goal: glance(goal) * chance.uniform(1 - _FIRST_GLANCE, 1) for goal in noticed}
        for goal in sorted(promise, key=promise.__getitem__, reverse=True):
            if not most or promise[goal] * level.patience <= best_so_far():
                return
            if roads.to(goal):
                most -= 1
                yield from dict.fromkeys(send(goal))

    friendly = ceil(level.goals * _FRIENDLY_GOALS)
    # Only a bounty is worth making an enemy of a neutral.
    bounties = sum({atlas.area[bounty.area] for bounty in atlas.theatre.bounties})
    yield from search(start.enemy.spaces, level.goals, glances.temptation, parties.to_attack)
    yield from search(start.own.spaces & atlas.coast, friendly, glances.station, parties.to_station)
    yield from search(start.neutral.spaces & bounties, 1, appraisal.enemy_posts.prize, parties.to_attack)
    if best_so_far() <= level.patience * _PRESSING:
        yield from search(start.own.spaces, friendly, glances.need, parties.to_reinforce)
