"""The study of armies: whether one of a single kind, or the best that a search finds, beats the field."""

from collections.abc import Sequence
from math import fsum
from random import Random
from typing import NamedTuple

from mythfire.analysis.balance.armies import ArmyList, featuring_army, one_kind_army, usual_army, variation
from mythfire.analysis.balance.battles import BattleRunner, Pairing, PairingResult
from mythfire.analysis.self_play.match import Proportion
from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.tables import Tables

_ONE_KIND_SHARE = 0.5
_KNOCKOUT_SHARE = 0.2
"""Of the games, for each of the two knockouts. The final trial gets what is left."""

_ENTRANTS = 16
_SEEDED = 4
"""The best armies of one kind join the first knockout."""


class Trial(NamedTuple):
    army: ArmyList
    games: int
    score: Proportion


class ArmyStudy(NamedTuple):
    games: int
    one_kind: list[Trial]
    """The best first. Each army begins with its kind."""
    best: Trial


def study_armies(tables: Tables, games: int, seed: int, run_battles: BattleRunner) -> ArmyStudy:
    """Takes more than `games` only if those are too few to give every army one in each round."""
    chance = Random(f"armies {seed}")
    field = _Opponents(tables, chance, run_battles)
    armies = list(filter(None, (one_kind_army(creature, tables) for creature in tables.creatures.values())))
    one_kind = sorted(field.trials(armies, games * _ONE_KIND_SHARE), key=lambda trial: -trial.score.value)

    entrants = [trial.army for trial in one_kind[:_SEEDED]]
    entrants += [featuring_army(tables, DEFAULT_POINTS, chance) for _ in range(_ENTRANTS - len(entrants))]
    winner = field.knockout(entrants, games * _KNOCKOUT_SHARE)
    entrants = [winner, *(variation(winner, tables, chance) for _ in range(_ENTRANTS - 1))]
    winner = field.knockout(entrants, games * _KNOCKOUT_SHARE)
    # The games that picked the winner flatter it, so it is scored on new ones.
    (best,) = field.trials([winner], games - field.games)
    return ArmyStudy(field.games, one_kind, best)


class _Opponents:
    """The armies that the computer buys for itself."""

    def __init__(self, tables: Tables, chance: Random, run_battles: BattleRunner) -> None:
        self._tables, self._chance, self._run_battles = tables, chance, run_battles
        self.games = 0

    def trials(self, armies: Sequence[ArmyList], games: float) -> list[Trial]:
        return [
            Trial(army, len(results), Proportion.of(sum(result.score for result in results), len(results)))
            for army, results in zip(armies, self._meet(armies, games), strict=True)
        ]

    def knockout(self, armies: Sequence[ArmyList], games: float) -> ArmyList:
        """Drops the worse half after each round, so that most games go to the armies that are hard to tell apart."""
        rounds = (len(armies) - 1).bit_length()
        leads = dict.fromkeys(range(len(armies)), 0.0)
        while len(leads) > 1:
            for entrant, results in zip(leads, self._meet([armies[at] for at in leads], games / rounds), strict=True):
                leads[entrant] += fsum(result.lead for result in results)
            leads = dict(sorted(leads.items(), key=lambda entry: -entry[1])[: (len(leads) + 1) // 2])
        return armies[next(iter(leads))]

    def _meet(self, armies: Sequence[ArmyList], games: float) -> list[list[PairingResult]]:
        """Each army's results. All meet the same enemies on the same fields."""
        pairings = []
        for _ in range(max(1, int(games / len(armies))) if armies else 0):
            enemy, field = usual_army(self._tables, DEFAULT_POINTS, self._chance), self._chance.getrandbits(40)
            pairings += [Pairing(army, enemy, field, self._chance.getrandbits(60)) for army in armies]
        self.games += len(pairings)
        results = self._run_battles(pairings)
        return [results[at :: len(armies)] for at in range(len(armies))]
