"""Entering a battle's result as it ends, once."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.files.errors import FileError
from mythfire.files.formats.results import RecordedResult, Results, load_results, put_result
from mythfire.play.matches.ladder import step_won, why_not_beaten
from mythfire.play.matches.score import why_not_scored
from mythfire.play.screen_session import AutosaveStorage


def result_of(record: Record) -> RecordedResult | None:
    setup, outcome = record.setup, record.position.outcome
    if not (setup.match and outcome):
        return None
    match, winner = setup.match, outcome.winner
    west, east = ("", "") if why_not_scored(record) else map(setup.name_of, Side)
    won_series = match.is_series and not match.goes_on_after(winner)
    result = RecordedResult(
        match.id, match.game, str(date.today()), setup.title, west, east, winner, record.order_count, won_series
    )
    if (step := step_won(record)) and not why_not_beaten(record):
        return result._replace(scenario=step.scenario, level=step.level)
    return result


def has_ended_otherwise(record: Record, results: Results) -> bool:
    """Whether another ending of the battle is the one that counts."""
    result = result_of(record)
    return bool(result and results.get(result.key, result).ending != result.ending)


def enter_result(record: Record, *, replacing: bool = False) -> bool:
    """A battle's first ending stands. True if this one is now it. Raises OSError or FileError."""
    result, match = result_of(record), record.setup.match
    if not (result and match):
        return False
    earlier = load_results().get(result.key)
    if earlier and not replacing:
        return False
    if earlier and earlier.ending == result.ending:
        result = result._replace(date=earlier.date, struck=earlier.struck)
    put_result(result.key, result if result.west or result.level or match.is_series else None)
    return True


class ScoringStorage(AutosaveStorage):
    """The results follow the autosave: where an undo takes the ending out of that, it takes the result back too.

    What cannot be entered here is tried again by the victory screen, which says why.
    """

    def __init__(self, record: Record, continues: Path | None = None) -> None:
        super().__init__(record, continues)
        self._own_result: RecordedResult | None = None
        """Of the ending in this autosave, which may also come to count later, from the victory screen."""
        # A finished battle's autosave is written over only when the players change their names or terms.
        with suppress(FileError):
            if continues and record.position.outcome and not has_ended_otherwise(record, load_results()):
                self._enter(record, replacing=True)

    def save(self, record: Record) -> None:
        super().save(record)
        if (result := self._own_result) and not record.position.outcome:
            self._own_result = None
            with suppress(OSError, FileError):
                if load_results().get(result.key, result).ending == result.ending:
                    put_result(result.key, None)

    def save_orders(self, record: Record, first: int) -> None:
        super().save_orders(record, first)
        if record.position.outcome:
            self._enter(record)

    def _enter(self, record: Record, *, replacing: bool = False) -> None:
        self._own_result = result_of(record)
        with suppress(OSError, FileError):
            if not (enter_result(record, replacing=replacing) or has_ended_otherwise(record, load_results())):
                # Another file has this very ending, and keeps it.
                self._own_result = None
