"""One game of a match, which follows from the match and its number alone."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from mythfire.ai.muster import mustered
from mythfire.ai.players import Player
from mythfire.files import storage
from mythfire.files.battle_text import save_text
from mythfire.lab.contestants import contestant
from mythfire.rules import referee
from mythfire.rules.dice import dice_after
from mythfire.rules.orders import Order, Truce
from mythfire.rules.position import Ending, Outcome, Position
from mythfire.rules.record import Record
from mythfire.rules.refusal import Refusal
from mythfire.rules.setup import Setup
from mythfire.rules.sides import Side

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


class Game(NamedTuple):
    winner: Side | None
    """The player, not the seat."""
    ending: Ending
    turns: int
    orders: int
    longest_turn: Mapping[Side, float]
    """The most processor seconds that each player spent on one turn."""


def play_game(match: Match, number: int) -> Game:
    """Numbers count from 0. With `swap`, each odd game is the one before it with the players' seats exchanged."""
    deal, swapped = divmod(number, 2) if match.swap else (number, 0)
    chance = Random(f"{match.seed}:{deal}")
    seated = {seat: seat.enemy if swapped else seat for seat in Side}
    bout = _Bout(_setup(match, seated, chance))
    players = {player: contestant(match.players[player], chance.getrandbits(60)) for player in Side}
    outcome = bout.fight({seat: players[player] for seat, player in seated.items()})
    if match.save_to:
        name = f"game-{number + 1:0{len(str(match.games))}}.yaml"
        storage.create(match.save_to / name, bout.saved())
    return Game(
        winner=outcome.winner and seated[outcome.winner],
        ending=outcome.cause,
        turns=bout.position.turn,
        orders=len(bout.orders),
        longest_turn={player: max(bout.seconds[seat].values(), default=0) for seat, player in seated.items()},
    )


def _setup(match: Match, seated: Mapping[Side, Side], chance: Random) -> Setup:
    setup = mustered(match.setup.rematch(chance.getrandbits(60), swap=False), chance.getrandbits(60))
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

    def fight(self, players: Mapping[Side, Player]) -> Outcome:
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

    def _play_spell(self, player: Player, seat: Side, turn: int) -> None:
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
