"""Kills a process in mid-battle, again and again, and sees what Continue brings back."""

import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.saved_battles import games_to_continue
from mythfire.play.screen_session import AutosaveStorage, autosaved_session
from tests.trials.random_battles import endless_battle, some_order

BETWEEN_ORDERS = 0.02
"""Seconds: far quicker than anyone clicks, so that many kills land in mid-write."""


def lengths_until_killed(module: str, chance: random.Random, *arguments: str) -> list[int]:
    """What the module printed after each order."""
    command = [sys.executable, "-m", module, *arguments]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as player:
        if player.stdout is None:
            raise BrokenPipeError
        lengths = [_next_length(player.stdout) for _ in range(2)]
        time.sleep(chance.uniform(0, 0.25))
        player.kill()
        return lengths + [int(line) for line in player.stdout]


def orders_lost_by_a_kill(chance: random.Random) -> int:
    lengths = lengths_until_killed("tests.trials.kills", chance)
    found = next(games_to_continue(), None)
    if found is None:
        raise LookupError("there is no battle to continue")
    record, stop = open_battle(found[0].path).replay()
    if stop:
        raise ValueError(stop.fault)
    return sum(length > len(record.steps) for length in lengths)


def _next_length(lines: Iterator[str]) -> int:
    return next(int(line) for line in lines if line.strip().isdigit())


def _play_until_killed() -> None:
    """Continues the last battle while it is short, and prints the record's length after each order."""
    found = next(games_to_continue(), None)
    record = open_battle(found[0].path).replay()[0] if found else None
    is_short = found and record and len(record.steps) < 500
    session = (
        autosaved_session(record, AutosaveStorage(record, found[0].path))
        if found and record and is_short
        else autosaved_session(endless_battle())
    )
    chance = random.Random(len(session.record.steps))
    for _ in range(500):
        session.play(some_order(session.position, chance))
        print(len(session.record.steps), flush=True)
        time.sleep(BETWEEN_ORDERS)


if __name__ == "__main__":
    _play_until_killed()
