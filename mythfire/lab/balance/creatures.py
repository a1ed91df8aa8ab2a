"""The study of creatures: what each is worth, and what the first move is."""

from random import Random
from typing import NamedTuple

from mythfire.lab.balance.armies import featuring_army
from mythfire.lab.balance.bouts import Bout, Verdict
from mythfire.lab.balance.ring import BOUTS_A_FIELD, Ring
from mythfire.lab.balance.worth import Worth, estimate
from mythfire.lab.tally import Share
from mythfire.rules.setup import DEFAULT_POINTS
from mythfire.rules.sides import Side
from mythfire.rules.tables import Tables

_HANDICAPS = (0, 0, 3, 0, 0, -3)
"""Points moved from East to West, bout by bout. The unequal bouts show what a point is worth."""

_BATCH = 20 * BOUTS_A_FIELD
"""Buying all the armies first would leave a long run silent for a minute."""


class CreatureStudy(NamedTuple):
    games: int
    worths: list[Worth]
    even_games: int
    first_player: Share
    """Its score in the games between equal points."""


def study_creatures(tables: Tables, games: int, seed: int, ring: Ring) -> CreatureStudy:
    chance = Random(f"creatures {seed}")
    first_field = chance.getrandbits(40)
    handicaps = [_HANDICAPS[number % len(_HANDICAPS)] for number in range(games)]
    bouts: list[Bout] = []
    verdicts: list[Verdict] = []
    for number, handicap in enumerate(handicaps):
        west, east = (featuring_army(tables, DEFAULT_POINTS + extra, chance) for extra in (handicap, -handicap))
        bouts.append(Bout(west, east, first_field + number // BOUTS_A_FIELD, chance.getrandbits(60)))
        if len(bouts) in (len(verdicts) + _BATCH, games):
            verdicts += ring(bouts[len(verdicts) :])
    even = [verdict for verdict, handicap in zip(verdicts, handicaps, strict=True) if not handicap]
    first_score = sum(verdict.score if verdict.first is Side.WEST else 1 - verdict.score for verdict in even)
    return CreatureStudy(games, estimate(bouts, verdicts), len(even), Share.of(first_score, len(even)))
