"""What the games of a match add up to."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

from mythfire.lab.games import Game
from mythfire.rules.position import Ending
from mythfire.rules.sides import Side

CONFIDENCE = 0.95


class Share(NamedTuple):
    value: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: float, trials: int) -> "Share":
        """With Wilson's interval, which unlike the usual one holds up near 0 and 1."""
        z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        middle = (hits + z**2 / 2) / (trials + z**2)
        margin = z * sqrt(hits * (trials - hits) / trials + z**2 / 4) / (trials + z**2)
        return cls(hits / trials, max(0.0, middle - margin), min(1.0, middle + margin))

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"


class Tally:
    def __init__(self, games: Sequence[Game]) -> None:
        self.games = len(games)
        self.wins = {player: sum(game.winner is player for game in games) for player in Side}
        self.draws = self.games - sum(self.wins.values())
        self.endings = Counter(game.ending for game in games)
        self.turns = sum(game.turns for game in games)
        self.orders = sum(game.orders for game in games)
        self.longest_turn = {player: max(game.longest_turn[player] for game in games) for player in Side}

    def score(self, player: Side) -> Share:
        """A draw counts a half."""
        return Share.of(self.wins[player] + self.draws / 2, self.games)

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
