"""A match between two players: each game, which follows from the match and its number alone, and their tally."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist
from typing import Any, Generic, NamedTuple, TypeVar

from mythfire.ai.army.muster import with_computer_armies
from mythfire.analysis.self_play.players import player_named
from mythfire.battle.model.position import Ending
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.files.formats.battle.writing import save_text
from mythfire.files.storage import disk
from mythfire.play.seats import ProgramSeats
from mythfire.play.session import Session

_Setup = TypeVar("_Setup")


class MusterError(Exception):
    """A side without units cannot be given an army."""


@dataclass(frozen=True)
class Match(Generic[_Setup]):
    setup: _Setup
    players: Mapping[Side, str]
    """A player goes by the seat that it is given here, also in the games where it has the other."""
    games: int
    seed: int
    swap: bool = False
    save_to: Path | None = None

    def deal(self, number: int) -> tuple[Random, dict[Side, Side]]:
        """A game's chance, and the player in each seat.

        Numbers count from 0. With `swap`, each odd game is the one before it with the players' seats exchanged.
        """
        deal, swapped = divmod(number, 2) if self.swap else (number, 0)
        return Random(f"{self.seed}:{deal}"), {seat: seat.enemy if swapped else seat for seat in Side}

    def labelled(self, players: Mapping[Side, Player], seated: Mapping[Side, Side]) -> dict[Side, Player]:
        return {seat: replace(was, name=f"{was.name} ({self.players[seated[seat]]})") for seat, was in players.items()}

    def save(self, number: int, text: Callable[[], str]) -> None:
        if self.save_to:
            disk.create(self.save_to / f"game-{number + 1:0{len(str(self.games))}}.yaml", text())


class GameResult(NamedTuple):
    winner: Side | None
    """The player, not the seat."""
    ending: Ending
    turns: int
    orders: int
    longest_turn: Mapping[Side, float]
    """The most processor seconds that each player spent on one turn."""


def play_game(match: Match[Setup], number: int) -> GameResult:
    chance, seated = match.deal(number)
    record = Record(_setup(match, seated, chance), lazy=True)
    players = {player: player_named(match.players[player], chance.getrandbits(60)) for player in Side}
    seats = ProgramSeats({seat: players[player] for seat, player in seated.items()})
    session = Session(record, seats, on_result=lambda _: match.save(number, lambda: save_text(record)))
    outcome = session.play_to_the_end().outcome
    return GameResult(
        winner=outcome.winner and seated[outcome.winner],
        ending=outcome.cause,
        turns=record.position.turn,
        orders=record.order_count,
        longest_turn={player: seats.longest_turn(seat) for seat, player in seated.items()},
    )


def _setup(match: Match[Setup], seated: Mapping[Side, Side], chance: Random) -> Setup:
    setup = with_computer_armies(match.setup.rematch(chance.getrandbits(60), swap=False), chance.getrandbits(60))
    if isinstance(setup, Refusal):
        raise MusterError(setup)
    return replace(setup, players=match.labelled(setup.players, seated))


CONFIDENCE = 0.95


class Proportion(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: float, trials: int) -> "Proportion":
        """With Wilson's interval, which unlike the usual one holds up near 0 and 1."""
        z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        middle = (hits + z**2 / 2) / (trials + z**2)
        margin = z * sqrt(hits * (trials - hits) / trials + z**2 / 4) / (trials + z**2)
        return cls(hits / trials, max(0.0, middle - margin), min(1.0, middle + margin))

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"


class Scores:
    def __init__(self, winners: Sequence[Side | None]) -> None:
        self.games = len(winners)
        self.wins = {player: winners.count(player) for player in Side}
        self.draws = winners.count(None)

    def score(self, player: Side) -> Proportion:
        """A draw counts a half."""
        return Proportion.of(self.wins[player] + self.draws / 2, self.games)

    def as_json(self) -> dict[str, Any]:
        """Without any time, so that it is the same on every run."""
        return {
            "games": self.games,
            "wins": {str(player): wins for player, wins in self.wins.items()},
            "draws": self.draws,
            "score": {str(player): round(self.score(player).value, 4) for player in Side},
            "interval": {str(player): [round(end, 4) for end in self.score(player)[1:]] for player in Side},
        }


class Tally(Scores):
    def __init__(self, games: Sequence[GameResult]) -> None:
        super().__init__([game.winner for game in games])
        self.endings = Counter(game.ending for game in games)
        self.turns = sum(game.turns for game in games)
        self.orders = sum(game.orders for game in games)
        self.longest_turn = {player: max(game.longest_turn[player] for game in games) for player in Side}

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {
            "endings": {str(ending): self.endings[ending] for ending in Ending},
            "turns": self.turns,
            "orders": self.orders,
        }
