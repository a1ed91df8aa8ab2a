"""How long a skirmish lasts between `normal` players, and how long once it is decided."""

from collections.abc import Iterator
from random import Random
from statistics import fmean, median, stdev

from benchmarks.sparring import play
from mythfire.ai.army.muster import with_computer_armies
from mythfire.analysis.self_play.players import player_named
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules.armies import cost_of
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.references import find_battle

GAMES = 400
_DECISIVE = 3


def measure() -> Iterator[str]:
    setup = open_battle(find_battle("skirmish")).setup
    games = [_played(setup, Random(f"endgame {number}")) for number in range(GAMES)]
    turns, tails = [turns for turns, _ in games], [tail for _, tail in games if tail is not None]
    margin = 1.96 * stdev(turns) / GAMES**0.5
    yield f"{GAMES} skirmishes took {fmean(turns):.1f} ± {margin:.1f} turns on average, and at most {max(turns)}."
    yield f"  {len(tails)} had a lasting lead of {_DECISIVE} to 1, and ended a median of {median(tails):g} turns later"
    yield f"  (mean {fmean(tails):.1f}, at most {max(tails)})"


def _played(setup: Setup, chance: Random) -> tuple[int, int | None]:
    """Its turns, and those since one side last came to have three times the other's points."""
    armed = with_computer_armies(setup.rematch(chance.getrandbits(60), swap=False), chance.getrandbits(60))
    if isinstance(armed, Refusal):
        raise AssertionError(armed)
    record, since = Record(armed, lazy=True), None
    players = {side: player_named("normal", chance.getrandbits(60)) for side in Side}
    while not (position := record.position).outcome:
        play(record, players[position.chooser].decide(position))
        fewer, more = sorted(cost_of(unit.creature for unit in record.position.forces.of(side)) for side in Side)
        since = (since or position.turn) if more >= _DECISIVE * fewer else None
    return position.turn, since and position.turn - since
