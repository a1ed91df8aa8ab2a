"""Plays the games that the chance to win is fitted on, and rewrites ai/battle/fitted_coefficients.py."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.sparring import sparring_game
from mythfire.ai.battle import fitted_coefficients
from mythfire.ai.battle.win_probability import Features
from mythfire.analysis.fitting import fit
from mythfire.battle.record import Record
from mythfire.cli.progress import games_progress

GAMES = 1500


def source_of(fitted: Features) -> str:
    lines = [
        f'"""Written by `python -m benchmarks.fitting`, from {GAMES} games of self-play."""\n',
        "COEFFICIENTS = {",
        *(f'    "{name}": {weight:.3f},' for name, weight in fitted._asdict().items()),
        "}\n",
    ]
    return "\n".join(lines)


def _games() -> Iterator[Record]:
    with games_progress(GAMES) as advance:
        for number in range(GAMES):
            yield sparring_game(f"fit {number}")
            advance()


if __name__ == "__main__":
    Path(fitted_coefficients.__file__).write_text(source_of(fit(_games())), encoding="utf-8")
