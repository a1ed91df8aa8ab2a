"""The study of armies: whether one of a single kind, or the best that a search finds, beats the field."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from mythfire.analysis.balance.armies import (
    ArmyList,
    in_order,
    mixed_army,
    one_kind_army,
    pair_armies,
    usual_army,
    variation,
)
from mythfire.analysis.balance.army_model import ArmyModel
from mythfire.analysis.balance.battles import BATTLES_A_FIELD, BattleRunner, Pairing, PairingResult
from mythfire.analysis.self_play.match import Proportion
from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.tables import Tables

# Shares of the games. The winner's own trial gets what is left.
_ONE_KIND_SHARE = 0.12
_SURVEY_SHARE = 0.2
_REFINING_SHARE = 0.44
_KNOCKOUT_SHARE = 0.12

_PAIRS = 300
_SURVEYED = 200
"""Other mixes. One game each of many tells the model more than many games of a few."""

_REFINING_ROUNDS = 12
_TRIED_A_ROUND = 64
_PARENTS = 12
_VARIATIONS_EACH = 6
_NEW_MIXES = 60
_HOPE = 2.5
_ENTRANTS = 16
_RUNNERS_UP = 3


class Trial(NamedTuple):
    army: ArmyList
    games: int
    score: Proportion


class ArmyStudy(NamedTuple):
    games: int
    one_kind: list[Trial]
    """The best first. Each army begins with its kind."""
    best: Trial
    runners_up: list[Trial]
    """The last to leave the knockout first, each with all its games."""
    armies_tried: int


def study_armies(tables: Tables, games: int, seed: int, run_battles: BattleRunner) -> ArmyStudy:
    """Takes more than `games` only if those are too few to give every army one in each round."""
    search = _Search(tables, Random(f"armies {seed}"), run_battles)
    armies = list(filter(None, (one_kind_army(creature, tables) for creature in tables.creatures.values())))
    one_kind = sorted(search.trials(armies, games * _ONE_KIND_SHARE), key=lambda trial: -trial.score.value)
    search.survey(games * _SURVEY_SHARE)
    for _ in range(_REFINING_ROUNDS):
        search.refine(games * _REFINING_SHARE / _REFINING_ROUNDS)
    winner, *others = search.knockout(games * _KNOCKOUT_SHARE)
    runners_up = [_trial(army, search.results[army]) for army in others[:_RUNNERS_UP]]
    # The games that picked the winner flatter it, so it is scored on new ones.
    (best,) = search.trials([winner], games - search.games)
    return ArmyStudy(search.games, one_kind, best, runners_up, len(search.results))


def _trial(army: ArmyList, results: Sequence[PairingResult]) -> Trial:
    return Trial(army, len(results), Proportion.of(sum(result.score for result in results), len(results)))


class _Search:
    """Every game is against an army that the computer buys for itself, and goes into the model."""

    def __init__(self, tables: Tables, chance: Random, run_battles: BattleRunner) -> None:
        self._tables, self._chance, self._run_battles = tables, chance, run_battles
        self.results: dict[ArmyList, list[PairingResult]] = defaultdict(list)
        self.games = 0

    def trials(self, armies: Sequence[ArmyList], games: float) -> list[Trial]:
        """All meet the same enemies on the same fields, so that they can be compared."""
        pairings = []
        for number in range(max(1, int(games / len(armies))) if armies else 0):
            if number % max(1, BATTLES_A_FIELD // 2 // len(armies)) == 0:
                field = self._chance.getrandbits(40)
            enemy = self._enemy()
            pairings += [Pairing(army, enemy, field, self._chance.getrandbits(60)) for army in armies]
        results = self._fight(pairings)
        return [_trial(army, results[at :: len(armies)]) for at, army in enumerate(armies)]

    def survey(self, games: float) -> None:
        """Every pair of kinds if the games allow, since chance would miss a quarter of them, and other mixes."""
        pairs = pair_armies(self._tables, min(_PAIRS, int(games / 2)), self._chance)
        self._sample([*pairs, *self._mixes(max(1, min(_SURVEYED, int(games / 2.5))))], games)

    def refine(self, games: float) -> None:
        """Tries the most promising among the armies so far, variations of the best, and new mixes."""
        model = self._model()
        parents = model.best(list(self.results), _PARENTS)
        varied = [variation(army, self._tables, self._chance) for army in parents * _VARIATIONS_EACH]
        offered = list(dict.fromkeys([*self.results, *varied, *self._mixes(_NEW_MIXES)]))
        self._sample(model.best(offered, min(_TRIED_A_ROUND, int(games)), hope=_HOPE), games)

    def knockout(self, games: float) -> list[ArmyList]:
        """The winner first. Half drop out each round, so most games go to the armies that are hard to tell apart."""
        ranked = self._model().best(list(self.results), max(1, min(_ENTRANTS, int(games) // 4)))
        left, rounds = len(ranked), (len(ranked) - 1).bit_length()
        while left > 1:
            self.trials(ranked[:left], games / rounds)
            ranked[:left] = self._model().best(ranked[:left], left)
            left = (left + 1) // 2
        return ranked

    def _sample(self, armies: Sequence[ArmyList], games: float) -> None:
        """Each game has an enemy of its own, or one weak enemy would flatter a whole round."""
        first_field = self._chance.getrandbits(40)
        entered = [armies[number % len(armies)] for number in range(max(len(armies), int(games)) if armies else 0)]
        self._fight(
            [
                Pairing(army, self._enemy(), first_field + number // BATTLES_A_FIELD, self._chance.getrandbits(60))
                for number, army in enumerate(entered)
            ]
        )

    def _fight(self, pairings: Sequence[Pairing]) -> list[PairingResult]:
        results = self._run_battles(pairings)
        for pairing, result in zip(pairings, results, strict=True):
            self.results[in_order(pairing.west)].append(result)
        self.games += len(pairings)
        return results

    def _model(self) -> ArmyModel:
        return ArmyModel(
            {army: [each.lead for each in results] for army, results in self.results.items()}, self._tables
        )

    def _mixes(self, count: int) -> list[ArmyList]:
        return [in_order(mixed_army(self._tables, self._chance)) for _ in range(count)]

    def _enemy(self) -> ArmyList:
        return usual_army(self._tables, DEFAULT_POINTS, self._chance)
