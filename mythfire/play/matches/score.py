"""The score between two people, and the standing of a series."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from mythfire.battle.model.events import TakenUp
from mythfire.battle.model.setup import WINS_FOR_A_SERIES, Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.common.words import counted, shortened
from mythfire.files.formats.results import RecordedResult, Results

Pair = frozenset[str]

NO_NAMES = "Give both your names, and the library keeps the score between you."
_GREEK_ACCENTS = re.compile("(?<=[α-ω])[\u0300-\u036f]+")
_LONGEST_SHOWN = 24


@lru_cache(maxsize=256)
def person_key(name: str) -> str:
    """The same in any letter case and spacing. Greek drops its accents in capitals."""
    return " ".join(_GREEK_ACCENTS.sub("", normalize("NFKD", name).casefold()).split())


def pair_of(*names: str) -> Pair:
    return frozenset(map(person_key, names))


class Score(NamedTuple):
    names: tuple[str, str]
    """As they were last spelled, the leader first."""
    wins: tuple[int, int]
    draws: int
    series: tuple[int, int]
    results: list[RecordedResult]
    """The latest first, with those that are struck off."""

    @property
    def words(self) -> str:
        (first, second), figures = _short(self.names), _figures(self.wins)
        is_level = self.wins[0] == self.wins[1]
        return f"{first} and {second} are level at {figures}" if is_level else f"{first} leads {second} {figures}"

    @property
    def details(self) -> str:
        parts = [counted(sum(self.wins) + self.draws, "battle")]
        parts += [counted(self.draws, "draw")] * bool(self.draws)
        return " · ".join(parts + [f"{_figures(self.series)} in series"] * any(self.series))


def scores(results: Results) -> dict[Pair, Score]:
    """The pair that played last comes first."""
    by_pair: defaultdict[Pair, list[RecordedResult]] = defaultdict(list)
    for result in reversed(results.values()):
        if len(pair := pair_of(result.west, result.east) - {""}) == len(Side):
            by_pair[pair].append(result)
    return {pair: _score_of(played) for pair, played in by_pair.items()}


def winner_of(result: RecordedResult) -> str:
    return {Side.WEST: result.west, Side.EAST: result.east, None: ""}[result.winner]


def _score_of(played: list[RecordedResult]) -> Score:
    standing = [result for result in played if not result.struck]
    won = {
        name: [result for result in standing if person_key(winner_of(result)) == person_key(name)]
        for name in (played[0].west, played[0].east)
    }
    first, second = sorted(won, key=lambda name: -len(won[name]))
    series = [sum(result.won_series for result in won[name]) for name in (first, second)]
    draws = sum(result.winner is None for result in standing)
    return Score((first, second), (len(won[first]), len(won[second])), draws, (series[0], series[1]), played)


def series_words(names: Sequence[str], wins: Sequence[int]) -> str:
    if wins[0] == wins[1]:
        return f"The series is level at {_figures(wins)}"
    leader = _short(names)[wins[1] > wins[0]]
    verb = "wins" if max(wins) >= WINS_FOR_A_SERIES else "leads"
    return f"{leader} {verb} the series {_figures(sorted(wins, reverse=True))}"


def seats_held(record: Record, side: Side) -> set[Seat]:
    """All that had the side while the battle lasted."""
    places = {0, *(note.at for note in record.notes if note.at < record.order_count)}
    return {record.seat_at(side, at) for at in places}


def is_taken_up(record: Record) -> bool:
    return any(isinstance(note, TakenUp) for note in record.notes)


def why_not_scored(record: Record) -> str:
    pair = pair_of(*(player.person for player in record.setup.players.values()))
    if not record.setup.match and is_taken_up(record):
        return "A branch does not count for the score."
    if any(seats_held(record, side) != {Seat.PERSON} for side in Side):
        return "The computer played a side, so this does not count for the score."
    if "" in pair or not record.setup.match:
        return NO_NAMES
    return "Both sides have the same name, so no score is kept." if len(pair) == 1 else ""


def _short(names: Sequence[str]) -> list[str]:
    return [shortened(name, _LONGEST_SHOWN) for name in names]


def _figures(counts: Sequence[int]) -> str:
    return "–".join(map(str, counts))
