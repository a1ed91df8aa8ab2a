"""The scenarios as a ladder for someone alone: what is beaten, what counts, and what comes next."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mythfire.battle.model.events import TakenUp
from mythfire.battle.model.position import Ending
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.files.formats.battle.reading import BattleFile
from mythfire.files.formats.results import LEVELS, Results
from mythfire.files.formats.tables import standard_tables
from mythfire.files.storage.folders import Folder
from mythfire.play.matches.score import seats_held
from mythfire.play.resignation import had_lost_hope

LADDER = (
    "the-herdsmen",
    "the-ford",
    "the-hydras-of-lerna",
    "hector-and-jason",
    "skirmish",
    "the-wedding-brawl",
    "dragons-pass",
    "the-apple-of-discord",
    "wings-over-the-marsh",
    "the-hot-gates",
    "the-sown-men",
    "orpheus-and-eurydice",
    "the-girdle-of-hippolyta",
    "wings-of-wax",
    "seven-against-thebes",
    "the-wooden-horse",
    "the-calydonian-hunt",
    "war-of-the-giants",
    "the-two-bridges",
    "the-plain-of-troy",
)
"""The shipped scenarios, from easy to hard: few units and one idea come first."""


class LadderStep(NamedTuple):
    scenario: str
    level: Seat


def ladder_name(battle: BattleFile) -> str:
    """Empty unless it is a listed scenario that is played from its start, under the standard tables."""
    path = battle.node.path.resolve()
    if battle.orders or battle.is_save or battle.setup.tables != standard_tables():
        return ""
    if path.parent == Folder.SCENARIOS.path.resolve():
        return f"own/{path.name}"
    return path.stem if path in map(Path.resolve, Folder.SCENARIOS.shipped().values()) else ""


def computer_level(seats: Mapping[Side, Seat]) -> Seat | None:
    """If one person plays the computer."""
    levels = [seat for seat in seats.values() if seat is not Seat.PERSON]
    return levels[0] if len(levels) == 1 and len(seats) == len(Side) else None


def step_won(record: Record) -> LadderStep | None:
    """By the side that the person began with, however that came about."""
    match, outcome = record.setup.match, record.position.outcome
    if not (match and match.scenario and outcome and outcome.winner and (level := computer_level(match.seats))):
        return None
    return LadderStep(match.scenario, level) if match.seats[outcome.winner] is Seat.PERSON else None


def why_not_beaten(record: Record) -> str:
    """Of a step that was won."""
    match, outcome = record.setup.match, record.position.outcome
    assert match
    assert outcome
    assert outcome.winner
    # The computer resigns only once it has lost hope. Otherwise someone did it in its place.
    is_forged = outcome.cause is Ending.RESIGNATION and not had_lost_hope(
        record, outcome.winner.enemy, record.order_count
    )
    if is_forged or any(seats_held(record, side) != {match.seats[side]} for side in Side):
        return "A side changed hands, so this win does not count for the ladder."
    if any(isinstance(note, TakenUp) and note.at for note in record.notes):
        return "Play went back to an earlier save, so this win does not count for the ladder."
    return ""


def best_levels(results: Results) -> dict[str, Seat]:
    wins = sorted((LEVELS.index(each.level), each.scenario) for each in results.values() if each.level)
    return {scenario: LEVELS[level] for level, scenario in wins}


def level_above(level: Seat) -> Seat | None:
    return next(iter(LEVELS[LEVELS.index(level) + 1 :]), None)


def beaten_at(results: Results, level: Seat) -> set[str]:
    """The ladder's scenarios that are beaten at that level or a better one."""
    best = best_levels(results)
    return {scenario for scenario in LADDER if best.get(scenario) in LEVELS[LEVELS.index(level) :]}


def progress_words(results: Results, level: Seat) -> str:
    return f"{len(beaten_at(results, level))} of {len(LADDER)} beaten at {level.title()}"


def next_step(results: Results, level: Seat) -> LadderStep | None:
    """The first scenario after the latest win that is not beaten at `level`. With none left, the level rises."""
    won = [each.scenario for each in results.values() if each.level and each.scenario in LADDER]
    start = LADDER.index(won[-1]) + 1 if won else 0
    for each in LEVELS[LEVELS.index(level) :]:
        beaten = beaten_at(results, each)
        if left := [scenario for scenario in LADDER[start:] + LADDER[:start] if scenario not in beaten]:
            return LadderStep(left[0], each)
        start = 0
    return None
