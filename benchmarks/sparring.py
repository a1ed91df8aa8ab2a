"""Self-play of every sort, to fit the review's chances on and to test them with."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np

from mythfire.ai.army.muster import with_computer_armies
from mythfire.ai.battle.players import make_player
from mythfire.ai.battle.random_player import RandomPlayer
from mythfire.battle.model.orders import Order
from mythfire.battle.model.position import Phase
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.record import Record
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.storage.folders import Folder
from tests.trials.random_goals import with_random_goals

_POINTS = (10, 10, 10, 20, 20, 20, 20, 20, 30, 40)
_SMALL_FIELD = 400
"""In hexes."""

_WITH_GOALS = 0.35

_RESAMPLINGS = 4000

_LAPSE = 0.04
"""The share of movement phases that are played at random. Without them, no game would show what a blunder costs."""


def sparring_game(name: str) -> Record:
    """A whole battle between equals, which follows from its name alone. Nobody resigns: that would bear itself out."""
    chance = Random(name)
    record, level = Record(_terms(chance)), chance.choice(("easy", "normal"))
    player, random_player = make_player(level, chance.getrandbits(60)), RandomPlayer(chance.getrandbits(60))
    while not (position := record.position).outcome:
        lapses = (
            position.phase is Phase.MOVEMENT and Random(f"{name} {position.turn} {position.side}").random() < _LAPSE
        )
        play(record, (random_player if lapses else player).decide(position))
    return record


def mean_over_games(games: Sequence[Sequence[float]]) -> tuple[float, float, float]:
    """The mean of all the values, and its 95% interval. Whole games are resampled, as a game's values go together."""
    sums, counts = np.array([(sum(game), len(game)) for game in games if game]).T
    drawn = np.random.default_rng(0).integers(len(sums), size=(_RESAMPLINGS, len(sums)))
    low, high = np.quantile(sums[drawn].sum(axis=1) / counts[drawn].sum(axis=1), (0.025, 0.975))
    return sums.sum() / counts.sum(), low, high


def play(record: Record, order: Order) -> None:
    if isinstance(refusal := record.play(order), Refusal):
        raise AssertionError(f"The computer ordered '{order}'. {refusal}")


def _terms(chance: Random) -> Setup:
    """One game in five is a scenario as it ships. The others have new armies and terms, on its field."""
    is_shipped = chance.random() < 0.2
    if is_shipped:
        setup = chance.choice(_scenarios())
    else:
        setup = chance.choice([each for each in _scenarios() if len(each.board.terrain) < _SMALL_FIELD])
        points, replacements = chance.choice(_POINTS), chance.random() < 0.12
        odds = {chance.choice(list(Side)): 10 * (chance.random() < 0.1)}
        setup = replace(
            setup,
            units=(),
            players={side: replace(each, points=points + odds.get(side, 0)) for side, each in setup.players.items()},
            tables=_repriced(setup.tables, chance) if chance.random() < 0.25 else setup.tables,
            first=None,
            goals=(),
            arrivals=(),
            breaks_at=75 if chance.random() < 0.15 else None,
            replacements=replacements,
            last_turn=chance.randint(5, 14) if replacements or chance.random() < 0.2 else None,
        )
    armed = with_computer_armies(setup.rematch(chance.getrandbits(60), swap=False), chance.getrandbits(60))
    if isinstance(armed, Refusal):
        raise AssertionError(armed)
    return armed if is_shipped or chance.random() > _WITH_GOALS else with_random_goals(armed, chance)


def _repriced(tables: Tables, chance: Random) -> Tables:
    """As a player's own tables might be: each cost is off by up to a half."""
    creatures = {
        kind: replace(creature, cost=max(1, round(2 * creature.cost * 1.5 ** chance.uniform(-1, 1))) / 2)
        for kind, creature in tables.creatures.items()
    }
    return replace(tables, creatures=creatures)


@cache
def _scenarios() -> list[Setup]:
    return [open_battle(path).setup for _, path in sorted(Folder.SCENARIOS.shipped().items())]
