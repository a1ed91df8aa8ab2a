"""The battles and wars that the player has: every autosave, and the saves made by name."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import WINS_FOR_A_SERIES
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.battle.text.outcome_words import outcome_words
from mythfire.files.errors import Fault, FileError
from mythfire.files.formats.battle import BattleFile, seedless_save_text
from mythfire.files.formats.header import author_of, claimed_kind
from mythfire.files.formats.tables import standard_tables
from mythfire.files.formats.versions import FileKind
from mythfire.files.games import open_game_as_far_as_sound
from mythfire.files.storage import autosave, disk
from mythfire.files.storage.folders import ENDINGS, Folder, home, named_path, typed_name

if TYPE_CHECKING:
    from mythfire.campaign.model.position import WarPosition
    from mythfire.campaign.record import WarRecord
    from mythfire.files.formats.campaign.campaign import CampaignFile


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
    """Of a war, the year."""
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
    is_war: bool = False
    has_house_rules: bool = False
    author: str = ""

    @property
    def noun(self) -> str:
        return "war" if self.is_war else "battle"

    @property
    def opens(self) -> bool:
        return self.turn > 0

    @property
    def series_goes_on(self) -> bool:
        return self.is_over and self.is_series and max(self.west_wins, self.east_wins) < WINS_FOR_A_SERIES


def saved_battles() -> list[SavedBattle]:
    """The newest first."""
    found = []
    for folder in (Folder.AUTOSAVES, Folder.WARS, Folder.SAVES):
        with suppress(OSError), os.scandir(folder.path) as entries:
            for entry in entries:
                # Another window may remove a file at any moment.
                with suppress(OSError):
                    if entry.name.lower().endswith(ENDINGS) and not entry.name.startswith("."):
                        status = entry.stat()
                        found.append(
                            SavedBattle(Path(entry), status.st_mtime_ns, status.st_size, folder is not Folder.SAVES)
                        )
    return sorted(found, key=lambda saved: -saved.modified_ns)


def summarize_save(saved: SavedBattle) -> "tuple[SaveSummary, Position | WarPosition | None]":
    """Plays the file through, which takes a while. An Index remembers the summaries."""
    try:
        game = open_game_as_far_as_sound(saved.path)
        summary, position = _summarize_battle(game) if isinstance(game, BattleFile) else _summarize_war(game)
        return summary._replace(author=author_of(game.node)), position
    except FileError as error:
        return SaveSummary(fault=str(error), is_war=claimed_kind(saved.path) is FileKind.CAMPAIGN), None


def _summarize_war(campaign: "CampaignFile") -> "tuple[SaveSummary, WarPosition]":
    from mythfire.campaign.transcript import war_standing

    record, stop = campaign.replay()
    position, setup = record.position, record.setup
    west, east = map(setup.name_of, Side)
    fault = str(fault_without_secrets(stop.fault)) if stop else ""
    is_over = position.outcome is not None
    return SaveSummary(
        setup.title,
        west,
        east,
        position.year,
        war_standing(position),
        is_over,
        fault,
        is_war=True,
        has_house_rules=setup.tables != standard_tables(),
    ), position


def fault_without_secrets(fault: Fault) -> Fault:
    """The cause may quote an order of a council, or tell what influence is left."""
    return replace(fault, cause="This line is damaged. The war opens as far as it is sound.")


def _summarize_battle(battle: BattleFile) -> tuple[SaveSummary, Position]:
    record, stop = battle.replay()
    position, setup = record.position, record.setup
    if position.outcome:
        standing = outcome_words(position, position.outcome)
    else:
        standing = f"{setup.name_of(position.chooser)} to play"
    west, east = map(setup.name_of, Side)
    fault = str(stop.fault) if stop else ""
    summary = SaveSummary(
        setup.title,
        west,
        east,
        position.turn,
        standing,
        position.outcome is not None,
        fault,
        setup.advice,
        has_house_rules=setup.tables != standard_tables(),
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
    if saved.is_autosave and summary and summary.opens:
        return summary.title or summary.noun.title()
    return typed_name(saved.path)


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


def games_to_continue() -> Iterator[tuple[SavedBattle, SaveSummary]]:
    """Of the autosaves that open, the battle and the war that were played last, the later first.

    Not one that is over, unless a game is to follow it. A file is read only when it is its turn.
    """
    autosaves = {saved.path: saved for saved in saved_battles() if saved.is_autosave}
    known, folders_done = SummaryCache(), set()
    for saved in (autosaves[path] for path in autosave.latest_first(autosaves)):
        if saved.path.parent not in folders_done and (summary := known.get(saved) or _summary_of(saved)).opens:
            folders_done.add(saved.path.parent)
            if not summary.is_over or summary.series_goes_on:
                yield saved, summary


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
    for folder, what in ((Folder.SCENARIOS, "scenario"), (Folder.CAMPAIGNS, "campaign"), (Folder.LESSONS, "lesson")):
        if name.lower() in folder.names():
            return f"A {what} has that name. Choose another."
    return ""


def rename(saved: SavedBattle, name: str) -> None:
    """An autosave goes by its title, and a save by its file's name. Raises OSError or FileError."""
    if not saved.is_autosave:
        disk.rename(saved.path, named_path(saved.path.parent, name))
        return
    record, stop = open_game_as_far_as_sound(saved.path).replay()
    if stop:
        raise FileError([stop.fault if isinstance(record, Record) else fault_without_secrets(stop.fault)])
    disk.replace(
        saved.path, _retitled_battle(record, name) if isinstance(record, Record) else _retitled_war(record, name)
    )
    os.utime(saved.path, ns=(saved.modified_ns, saved.modified_ns + 1000))


def _retitled_battle(record: Record, title: str) -> str:
    record.setup = replace(record.setup, title=title)
    return seedless_save_text(record)


def _retitled_war(record: "WarRecord", title: str) -> str:
    from mythfire.files.formats.campaign.writing import war_text

    record.setup = replace(record.setup, title=title, seed=None)
    return war_text(record)


def _key(saved: SavedBattle) -> str:
    return f"{saved.is_autosave} {saved.modified_ns} {saved.size} {saved.path.name}"
