"""Kills a process while it edits house rules or comments on a replay, and sees what comes back."""

import itertools
import random
import shutil
import sys
import time
from dataclasses import replace
from pathlib import Path

from mythfire.battle.model.comments import Comment
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.tables import open_tables
from mythfire.files.storage.folders import Folder
from mythfire.play.commenting import CommentKeeper
from mythfire.play.tables_draft import TablesDraft, last_tables_draft
from mythfire.play.tables_edits import with_creature
from tests.trials.kills import BETWEEN_ORDERS, lengths_until_killed

_SAMPLES = Path(__file__).parents[1] / "samples"
_RULES, _REPLAY = _SAMPLES / "house-rules.yaml", _SAMPLES / "commented.yaml"
_MODULE = "tests.trials.edit_kills"


def tables_edits_lost_by_a_kill(chance: random.Random) -> int:
    """Each edit writes its number as a description."""
    numbers = lengths_until_killed(_MODULE, chance, "tables")
    kept, bad_news = last_tables_draft()
    if bad_news or not kept:
        raise LookupError(bad_news or "there is no draft")
    gorgon, draft = kept[0].creatures["gorgon"], kept[1]
    if draft.path != _RULES.resolve() or gorgon.picture != open_tables(_RULES).creatures["gorgon"].picture:
        raise ValueError("the draft has lost its file or its picture")
    return sum(number > int(gorgon.description) for number in numbers)


def comments_lost_by_a_kill(chance: random.Random) -> int:
    """Each edit writes its number as the first comment."""
    path = Path(shutil.copytree(_SAMPLES, Folder.SAVES.path, dirs_exist_ok=True)) / _REPLAY.name
    numbers = lengths_until_killed(_MODULE, chance, "comments")
    before, after = open_battle(_REPLAY), open_battle(path)
    if (after.orders, after.comments[1:]) != (before.orders, before.comments[1:]) or after.replay()[1]:
        raise ValueError("the replay has lost orders or other comments")
    return sum(number > int(after.comments[0].text) for number in numbers)


def _edit_tables_until_killed() -> None:
    kept = last_tables_draft()[0]
    tables, draft = kept or (open_tables(_RULES), TablesDraft.of(_RULES, open_tables(_RULES)))
    gorgon = tables.creatures["gorgon"]
    for number in itertools.count(int(gorgon.description) + 1 if kept else 0):
        draft.keep(with_creature(tables, replace(gorgon, description=str(number))))
        if not number:
            # So that there is a draft to look at, however slow the disk.
            draft.autosave.flush()
        _tell(number)


def _comment_until_killed() -> None:
    path = Folder.SAVES.path / _REPLAY.name
    record = open_battle(path).replay()[0]
    keeper = CommentKeeper(record, path)
    for number in itertools.count():
        first = record.comments[0]
        keeper.change(first, Comment(first.at, str(number), first.arrows))
        _tell(number)


def _tell(number: int) -> None:
    print(number, flush=True)
    time.sleep(BETWEEN_ORDERS)


if __name__ == "__main__":
    {"tables": _edit_tables_until_killed, "comments": _comment_until_killed}[sys.argv[1]]()
