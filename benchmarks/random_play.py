"""Random play, beside python-chess's. Needs the `benchmarks` extra."""

import json
import statistics
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from random import Random
from time import perf_counter

ROUNDS = 7
GAMES = 100
PLIES = 30_000
_LONGEST_CHESS_GAME = 300
"""Plies. Past this little but kings is left, and listing their moves is no work."""


def measure() -> Iterator[str]:
    if not find_spec("chess"):
        yield "Random play is measured beside python-chess: pip install '.[benchmarks]'"
        return
    rounds = [
        (_orders_a_second(seed), _plies_a_second(seed, judged=False), _plies_a_second(seed, judged=True))
        for seed in range(ROUNDS)
    ]
    ours, bare, judged = zip(*rounds, strict=True)
    yield f"Random play, the median of {ROUNDS} rounds: {statistics.median(ours):,.0f} orders a second"
    for way, theirs in (("listing, picking and pushing", bare), ("also asking if the game is over", judged)):
        ratios = [orders / plies for orders, plies in zip(ours, theirs, strict=True)]
        yield (
            f"  python-chess {version('chess')}, {way}: {statistics.median(theirs):,.0f} plies a second;"
            f" ours to its {statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        )


def _orders_a_second(seed: int) -> float:
    """As the command reports it, so with the buying and deploying of every army."""
    options = f"skirmish --west random --east random --jobs 1 --json --games {GAMES} --seed {seed}"
    command = [sys.executable, "-m", "mythfire", "simulate", *options.split()]
    report = json.loads(subprocess.check_output(command, cwd=Path(__file__).parent.parent))
    return float(report["orders"] / report["seconds"])


def _plies_a_second(seed: int, *, judged: bool) -> float:
    import chess

    chance, plies, started = Random(seed), 0, perf_counter()
    while plies < PLIES:
        board = chess.Board()
        while board.ply() < _LONGEST_CHESS_GAME and not (judged and board.is_game_over()):
            if not (moves := list(board.legal_moves)):
                break
            board.push(chance.choice(moves))
        plies += board.ply()
    return plies / (perf_counter() - started)
