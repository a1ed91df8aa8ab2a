"""The battles that the player has: every autosave, and the saves made by name."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mythfire.battle.model.position import Position
from mythfire.battle.model.sides import Side
from mythfire.battle.text import chronicle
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

    @property
    def opens(self) -> bool:
        return self.turn > 0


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
        standing = chronicle.outcome_words(position, position.outcome)
    else:
        standing = f"{setup.name_of(position.chooser)} to play"
    west, east = map(setup.name_of, Side)
    fault = str(stop.fault) if stop else ""
    return SaveSummary(setup.title, west, east, position.turn, standing, position.outcome is not None, fault), position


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
        # A fault is looked at afresh next time, since a newer release or a restored map may cure it.
        sound = {_key(saved): summary for saved in still_saved if (summary := self.get(saved)) and not summary.fault}
        with suppress(OSError):
            if self._has_news:
                disk.overwrite(self._path, json.dumps(sound))


def battle_to_continue() -> tuple[SavedBattle, SaveSummary] | None:
    """Of the autosaves that open, the one that was played last, unless it is over."""
    autosaves = {saved.path: saved for saved in saved_battles() if saved.is_autosave}
    for path in autosave.latest_first(autosaves):
        if (summary := _summary_of(autosaves[path])).opens:
            return None if summary.is_over else (autosaves[path], summary)
    return None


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
