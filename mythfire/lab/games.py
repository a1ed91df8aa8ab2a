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
from mythfire.files.battle_text import save_text
from mythfire.files.writing import write_atomically
from mythfire.lab.contestants import contestant
from mythfire.rules.orders import Truce
from mythfire.rules.position import Ending, Outcome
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
    record = Record(_setup(match, seated, chance))
    players = {player: contestant(match.players[player], chance.getrandbits(60)) for player in Side}
    outcome, thinking = _fight(record, {seat: players[player] for seat, player in seated.items()})
    if match.save_to:
        name = f"game-{number + 1:0{len(str(match.games))}}.yaml"
        write_atomically(match.save_to / name, save_text(record.setup, record.steps))
    return Game(
        winner=outcome.winner and seated[outcome.winner],
        ending=outcome.cause,
        turns=record.position.turn,
        orders=len(record.steps),
        longest_turn={player: thinking[seat] for seat, player in seated.items()},
    )


def _setup(match: Match, seated: Mapping[Side, Side], chance: Random) -> Setup:
    setup = mustered(match.setup.rematch(chance.getrandbits(60), swap=False), chance.getrandbits(60))
    if isinstance(setup, Refusal):
        raise MusterError(setup)
    names = {seat: f"{setup.name_of(seat)} ({match.players[player]})" for seat, player in seated.items()}
    return replace(setup, players={seat: replace(setup.players[seat], name=names[seat]) for seat in Side})


def _fight(record: Record, players: Mapping[Side, Player]) -> tuple[Outcome, dict[Side, float]]:
    seconds: dict[Side, defaultdict[int, float]] = {seat: defaultdict(float) for seat in Side}
    while not (position := record.position).outcome:
        started = process_time()
        endless = position.turn > MOST_TURNS and not position.setup.last_turn
        order = Truce() if endless else players[position.chooser].decide(position)
        seconds[position.chooser][position.turn] += process_time() - started
        if isinstance(refusal := record.play(order), Refusal):
            raise AssertionError(f"The computer ordered '{order}'. {refusal}")
    return position.outcome, {seat: max(seconds[seat].values(), default=0) for seat in Side}
