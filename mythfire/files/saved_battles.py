"""The battles that the player has: every autosave, and the saves made by name."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import WINS_FOR_A_SERIES
from mythfire.battle.model.sides import Side
from mythfire.battle.text.outcome_words import outcome_words
from mythfire.files.errors import FileError
from mythfire.files.formats.battle import open_as_far_as_sound, seedless_save_text
from mythfire.files.storage import autosave, disk
from mythfire.files.storage.folders import ENDINGS, Folder, home, named_path, typed_name


class SavedBattle(NamedTuple):
    path: Path
    modified_ns: int
    size: int
    is_autosave: bool


class SaveSummary(NamedTuple):
    title: str = ""
    west: str = ""
    east: str = ""
    turn: int = 0
    standing: str = ""
    is_over: bool = False
    fault: str = ""
    advice: bool = True
    orders: int = 0
    winner: str = ""
    match: str = ""
    """Its id, unless the battle counts for nothing."""
    game: int = 1
    is_series: bool = False
    west_wins: int = 0
    east_wins: int = 0
    """In the series, with this game."""
    has_two_people: bool = False
    """Whether `west` and `east` are both names that people gave."""

    @property
    def opens(self) -> bool:
        return self.turn > 0

    @property
    def series_goes_on(self) -> bool:
        return self.is_over and self.is_series and max(self.west_wins, self.east_wins) < WINS_FOR_A_SERIES


def saved_battles() -> list[SavedBattle]:
    """The newest first."""
    found = []
    for folder in (Folder.AUTOSAVES, Folder.SAVES):
        with suppress(OSError), os.scandir(folder.path) as entries:
            for entry in entries:
                # Another window may remove a file at any moment.
                with suppress(OSError):
                    if entry.name.lower().endswith(ENDINGS) and not entry.name.startswith("."):
                        status = entry.stat()
                        found.append(
                            SavedBattle(Path(entry), status.st_mtime_ns, status.st_size, folder is Folder.AUTOSAVES)
                        )
    return sorted(found, key=lambda saved: -saved.modified_ns)


def summarize_save(saved: SavedBattle) -> tuple[SaveSummary, Position | None]:
    """Plays the file through, which takes a while. An Index remembers the summaries."""
    try:
        record, stop = open_as_far_as_sound(saved.path).replay()
    except FileError as error:
        return SaveSummary(fault=str(error)), None
    position, setup = record.position, record.setup
    if position.outcome:
        standing = outcome_words(position, position.outcome)
    else:
        standing = f"{setup.name_of(position.chooser)} to play"
    west, east = map(setup.name_of, Side)
    fault = str(stop.fault) if stop else ""
    summary = SaveSummary(
        setup.title, west, east, position.turn, standing, position.outcome is not None, fault, setup.advice
    )
    if match := setup.match:
        winner = position.outcome.winner if position.outcome else None
        wins = match.wins_after(winner)
        summary = summary._replace(
            orders=record.order_count,
            winner=str(winner or ""),
            match=match.id,
            game=match.game,
            is_series=match.is_series,
            west_wins=wins[Side.WEST],
            east_wins=wins[Side.EAST],
            has_two_people=all(player.person for player in setup.players.values()),
        )
    return summary, position


def name_of(saved: SavedBattle, summary: SaveSummary | None) -> str:
    return summary.title or "Battle" if saved.is_autosave and summary and summary.opens else typed_name(saved.path)


class SummaryCache:
    """Summaries kept from one run to the next. It is only a cache: if it is lost, it is made again."""

    def __init__(self) -> None:
        self._path = home() / "cache" / "battles.json"
        self._summaries: dict[str, SaveSummary] = {}
        self._has_news = False
        with suppress(OSError, ValueError, TypeError, AttributeError):
            stored = json.loads(self._path.read_bytes())
            kinds = list(map(type, SaveSummary()))
            self._summaries = {key: SaveSummary(*row) for key, row in stored.items() if list(map(type, row)) == kinds}

    def get(self, saved: SavedBattle) -> SaveSummary | None:
        return self._summaries.get(_key(saved))

    def put(self, saved: SavedBattle, summary: SaveSummary) -> None:
        self._has_news |= self.get(saved) != summary
        self._summaries[_key(saved)] = summary

    def store(self, still_saved: list[SavedBattle]) -> None:
        if not self._has_news:
            return
        # Another screen or window may have read more meanwhile.
        self._summaries, self._has_news = SummaryCache()._summaries | self._summaries, False
        # A fault is looked at afresh next time, since a newer release or a restored map may cure it.
        sound = {_key(saved): summary for saved in still_saved if (summary := self.get(saved)) and not summary.fault}
        with suppress(OSError):
            disk.overwrite(self._path, json.dumps(sound))


def battle_to_continue() -> tuple[SavedBattle, SaveSummary] | None:
    """Of the autosaves that open, the one that was played last, unless it is over and no game is to follow it."""
    autosaves = {saved.path: saved for saved in saved_battles() if saved.is_autosave}
    for path in autosave.latest_first(autosaves):
        if (summary := _summary_of(autosaves[path])).opens:
            return None if summary.is_over and not summary.series_goes_on else (autosaves[path], summary)
    return None


def autosave_of_game(match: str, game: int) -> Path | None:
    """The latest. Only a file that holds the id is played through."""
    for saved in saved_battles():
        with suppress(OSError):
            if saved.is_autosave and match.encode() in saved.path.read_bytes():
                summary = _summary_of(saved)
                if (summary.match, summary.game) == (match, game):
                    return saved.path
    return None


def autosave_equal_to(path: Path) -> Path | None:
    """For a save by name that its battle has not gone on from: going on from either is then the same."""
    battles = saved_battles()
    sizes = [saved.size for saved in battles if saved.path == path and not saved.is_autosave]
    alike = (saved.path for saved in battles if saved.is_autosave and saved.size in sizes)
    return next((other for other in alike if disk.fingerprint(other) == disk.fingerprint(path)), None)


@lru_cache(maxsize=8)
def _summary_of(saved: SavedBattle) -> SaveSummary:
    return summarize_save(saved)[0]


def why_not_save_as(name: str) -> str:
    """A command would open the other battle by that name."""
    for folder, what in ((Folder.SCENARIOS, "scenario"), (Folder.LESSONS, "lesson")):
        if name.lower() in folder.names():
            return f"A {what} has that name. Choose another."
    return ""


def rename(saved: SavedBattle, name: str) -> None:
    """An autosave goes by its title, and a save by its file's name. Raises OSError or FileError."""
    if not saved.is_autosave:
        disk.rename(saved.path, named_path(saved.path.parent, name))
        return
    record, stop = open_as_far_as_sound(saved.path).replay()
    if stop:
        raise FileError([stop.fault])
    record.setup = replace(record.setup, title=name)
    disk.replace(saved.path, seedless_save_text(record))
    os.utime(saved.path, ns=(saved.modified_ns, saved.modified_ns + 1000))


def _key(saved: SavedBattle) -> str:
    return f"{saved.is_autosave} {saved.modified_ns} {saved.size} {saved.path.name}"
