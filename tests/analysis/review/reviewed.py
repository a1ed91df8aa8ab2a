"""Battles to review."""

from functools import cache
from random import Random

from mythfire.analysis.review.review import reviewing
from tests.support import record
from tests.trials.random_battles import random_order

AMBUSH = "hero 0810, ogre 0710, amazon 0709", "minotaur 1410, ogre 1411, man 1510"
RASH = ["walk hero1 1210", "end", "end"]
"""The Hero walks alone into the reach of the whole enemy."""
PUNISHED = ["walk minotaur1 1310", "walk ogre2 1211", "end", "attack hero1 with minotaur1 ogre2 rolls 6 6", "end"]

_MEDLEY = (
    "hero 1010, pegasus 1009, dragon 1011, skeleton 1109, hydra 0610",
    "icarus 1311, centaur 1210, amazon 1310, chimera 1111, giant 1211",
)


def review_of(battle):
    *_, review = reviewing(battle)
    return review


@cache
def random_review(seed):
    """Of a few turns of random orders, with riders, fire, rallies and replacements."""
    battle, chance = record(*_MEDLEY, seed=seed, replacements=True, last_turn=3), Random(seed)
    while not battle.position.outcome:
        battle.play(random_order(battle.position, chance))
    return review_of(battle)
