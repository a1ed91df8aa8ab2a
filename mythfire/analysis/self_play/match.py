"""A match between two players: each game, which follows from the match and its number alone, and their tally."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from pathlib import Path
from random import Random
from statistics import NormalDist
from time import process_time
from typing import Any, NamedTuple

from mythfire.ai.army.muster import with_computer_armies
from mythfire.ai.battle.players import Agent
from mythfire.analysis.self_play.players import player_named
from mythfire.battle.model.dice import dice_after
from mythfire.battle.model.orders import Order, Truce
from mythfire.battle.model.position import Ending, Outcome, Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.rules import referee
from mythfire.files.formats.battle import save_text
from mythfire.files.storage import disk

MOST_TURNS = 200
"""Replacements can feed a battle for ever. One with no last turn is called off after this many, as by a truce."""


class MusterError(Exception):
    """A side without units cannot be given an army."""


@dataclass(frozen=True)
class Match:
    setup: Setup
    players: Mapping[Side, str]
    """A player goes by the seat that it is given here, also in the games where it has the other."""
    games: int
    seed: int
    swap: bool = False
    save_to: Path | None = None


class GameResult(NamedTuple):
    winner: Side | None
    """The player, not the seat."""
    ending: Ending
    turns: int
    orders: int
    longest_turn: Mapping[Side, float]
    """The most processor seconds that each player spent on one turn."""


def play_game(match: Match, number: int) -> GameResult:
    """Numbers count from 0. With `swap`, each odd game is the one before it with the players' seats exchanged."""
    deal, swapped = divmod(number, 2) if match.swap else (number, 0)
    chance = Random(f"{match.seed}:{deal}")
    seated = {seat: seat.enemy if swapped else seat for seat in Side}
    bout = _Bout(_setup(match, seated, chance))
    players = {player: player_named(match.players[player], chance.getrandbits(60)) for player in Side}
    outcome = bout.fight({seat: players[player] for seat, player in seated.items()})
    if match.save_to:
        name = f"game-{number + 1:0{len(str(match.games))}}.yaml"
        disk.create(match.save_to / name, bout.saved())
    return GameResult(
        winner=outcome.winner and seated[outcome.winner],
        ending=outcome.cause,
        turns=bout.position.turn,
        orders=len(bout.orders),
        longest_turn={player: max(bout.seconds[seat].values(), default=0) for seat, player in seated.items()},
    )


def _setup(match: Match, seated: Mapping[Side, Side], chance: Random) -> Setup:
    setup = with_computer_armies(match.setup.rematch(chance.getrandbits(60), swap=False), chance.getrandbits(60))
    if isinstance(setup, Refusal):
        raise MusterError(setup)
    names = {seat: f"{setup.name_of(seat)} ({match.players[player]})" for seat, player in seated.items()}
    return replace(setup, players={seat: replace(setup.players[seat], name=names[seat]) for seat in Side})


class _Bout:
    """Nobody looks back at these positions, and it is a fifth quicker not to keep them in a `Record`."""

    def __init__(self, setup: Setup) -> None:
        self.position = Position.opening(setup)
        self.orders: list[Order] = []
        self.seconds: dict[Side, defaultdict[int, float]] = {seat: defaultdict(float) for seat in Side}
        """By turn."""
        self._dice = dice_after(setup.seed, used=0)

    def fight(self, players: Mapping[Side, Agent]) -> Outcome:
        while not self.position.outcome:
            seat, turn, started = self.position.chooser, self.position.turn, process_time()
            self._play_spell(players[seat], seat, turn)
            self.seconds[seat][turn] += process_time() - started
        return self.position.outcome

    def saved(self) -> str:
        record = Record(self.position.setup)
        for order in self.orders:
            record.play(order)
        return save_text(record)

    def _play_spell(self, player: Agent, seat: Side, turn: int) -> None:
        """Until the other player must choose, or the turn or the battle ends."""
        position = self.position
        endless = turn > MOST_TURNS and not position.setup.last_turn
        while position.chooser is seat and position.turn == turn and not position.outcome:
            order = Truce() if endless else player.decide(position)
            played = referee.play(position, order, self._dice)
            if isinstance(played, Refusal):
                raise AssertionError(f"The computer ordered '{order}'. {played}")
            self.orders.append(played.order)
            position = played.position
        self.position = position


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


class Tally:
    def __init__(self, games: Sequence[GameResult]) -> None:
        self.games = len(games)
        self.wins = {player: sum(game.winner is player for game in games) for player in Side}
        self.draws = self.games - sum(self.wins.values())
        self.endings = Counter(game.ending for game in games)
        self.turns = sum(game.turns for game in games)
        self.orders = sum(game.orders for game in games)
        self.longest_turn = {player: max(game.longest_turn[player] for game in games) for player in Side}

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
            "endings": {str(ending): self.endings[ending] for ending in Ending},
            "turns": self.turns,
            "orders": self.orders,
        }
