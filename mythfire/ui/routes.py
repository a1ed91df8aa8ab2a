"""The ways from one screen to another.

Screens lead to each other in circles, and the title must not wait for the others to load, so each is imported on use.
"""

import secrets
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mythfire.battle.model.setup import Seat, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.record import Record
from mythfire.files.errors import FileError, NewerReleaseError
from mythfire.files.formats.references import is_lesson
from mythfire.files.storage.folders import Folder
from mythfire.ui.app import App
from mythfire.ui.dialogs import inform
from mythfire.ui.storing import leave

if TYPE_CHECKING:
    from mythfire.files.formats.battle import BattleFile

_Viewer = Callable[[App, Record], None]


def new_seed() -> int:
    return secrets.randbelow(10**9)


def fight(app: App, record: Record, continues: Path | None = None, *, keep_at_once: bool = False) -> None:
    """Unless `keep_at_once`, a battle enters the library with its first order."""
    from mythfire.ui.battle.screen import BattleScreen
    from mythfire.ui.battle.session import Session

    session = Session(record, continues)
    if keep_at_once:
        session.keep()
        session.autosave.flush()
    app.go_home(BattleScreen(app, session))


def fight_branch(app: App, branch: Record) -> None:
    leave(app, partial(fight, app, branch, keep_at_once=True))


def begin(app: App, setup: Setup) -> None:
    from mythfire.ui.real_dice import with_first_die

    # A die that picks the first side is on disk before it is shown, like any other.
    with_first_die(app, setup, lambda settled: fight(app, Record(settled), keep_at_once=not setup.first))


def play_scenario(app: App, battle: "BattleFile") -> None:
    """With the seats that the player picked beside it."""
    from mythfire.ui.parts.seats import with_usual_seats

    setup = battle.setup if battle.sets_seats else with_usual_seats(app, battle.setup)
    if battle.orders or battle.is_save:
        play_file(app, battle.node.path)
    elif battle.needs_muster:
        muster(app, setup)
    else:
        begin(app, setup)


def rematch(app: App, record: Record, *, swap: bool) -> None:
    """Between those who began the battle."""
    leave(app, partial(begin, app, record.setup_at(0).rematch(None, swap=swap)))


def replay(app: App, record: Record, *, at: int = 0, recap_until: int | None = None) -> None:
    from mythfire.ui.replay.screen import ReplayScreen

    app.push(ReplayScreen(app, record, at=at, recap_until=recap_until))


def sum_up(app: App, record: Record) -> None:
    from mythfire.ui.replay.summary_dialog import SummaryDialog

    app.push(SummaryDialog(app, record, lambda at: replay(app, record, at=at)))


def review(app: App, record: Record, at: int = 0) -> None:
    from mythfire.analysis.review.wording import NOTHING_YET
    from mythfire.ui.review.screen import ReviewScreen

    if record.steps:
        app.push(ReviewScreen(app, record, at))
    else:
        app.hints.complain(NOTHING_YET)


def play_file(app: App, path: Path) -> None:
    _open(app, path, lambda _: None)


def replay_file(app: App, path: Path) -> None:
    _open(app, path, lambda _: replay)


def review_file(app: App, path: Path) -> None:
    _open(app, path, lambda _: review)


def open_dropped(app: App, path: Path) -> None:
    _open(app, path, lambda record: replay if record.position.outcome else None)


def _open(app: App, path: Path, viewer_for: Callable[[Record], _Viewer | None]) -> None:
    """With no viewer, it is played on. Tells the player if the file cannot be used, or only in part."""
    from mythfire.files.formats.battle import open_as_far_as_sound

    try:
        battle = open_as_far_as_sound(path)
        if battle.needs_muster:
            muster(app, battle.setup)
            return
        record, stop = battle.replay()
    except FileError as error:
        if is_lesson(path):
            learn(app, path)
        else:
            inform(app, "This battle cannot be opened", error)
        return
    if view := viewer_for(record):
        view(app, record)
    else:
        _play_on(app, battle, record, is_whole=stop is None)
    if stop:
        text = f"{stop.fault}\nThe battle is open as it stood before that order. The file is left as it is."
        inform(app, "Part of this battle cannot be played", text)


def _play_on(app: App, battle: "BattleFile", record: Record, *, is_whole: bool) -> None:
    path = battle.node.path
    is_autosave = path.resolve().parent == Folder.AUTOSAVES.path.resolve()
    if not (battle.orders or battle.is_save or is_autosave) and is_whole:
        begin(app, battle.setup)
        return
    is_under_way = not record.position.outcome
    continues = path if is_autosave and is_whole and is_under_way else None
    if battle.is_save or is_autosave:
        # Whoever holds a save could read its seed.
        record.setup = replace(record.setup, seed=None)
        if is_under_way and not continues:
            record.take_up()
    fight(app, record, continues)


def show_quick_battles(app: App) -> None:
    from mythfire.ui.quick_battles import QuickBattles

    app.push(QuickBattles(app))


def show_lessons(app: App) -> None:
    from mythfire.ui.lessons.list_screen import LessonList

    app.go_home(LessonList(app))


def learn(app: App, path: Path) -> None:
    from mythfire.files.formats.lesson import open_lesson
    from mythfire.ui.lessons.screen import LessonScreen

    try:
        lesson = open_lesson(path)
    except FileError as error:
        inform(app, "This lesson cannot be opened", error)
    else:
        app.go_home(LessonScreen(app, lesson, path))


def first_battle(app: App) -> None:
    from mythfire.files.formats.battle import open_battle

    setup = open_battle(Folder.SCENARIOS.shipped()["the-ford"]).setup
    begin(app, setup.seated({Side.WEST: Seat.PERSON, Side.EAST: Seat.EASY}))


def show_library(app: App) -> None:
    from mythfire.ui.library.screen import LibraryScreen

    app.push(LibraryScreen(app))


def muster(app: App, setup: Setup | None = None) -> None:
    """Raises armies for the sides of `setup` that have none; without one, the players first set the terms."""
    from mythfire.ui.muster.flow import begin_muster

    begin_muster(app, setup)


def resume_muster(app: App) -> None:
    from mythfire.ui.muster.flow import begin_muster

    begin_muster(app, None, resume=True)


def show_scenarios(app: App) -> None:
    from mythfire.ui.scenario_picker import ScenarioPicker

    app.push(ScenarioPicker(app))


def show_armies(app: App) -> None:
    from mythfire.ui.muster.workshop import open_workshop

    open_workshop(app)


def show_editor(app: App) -> None:
    from mythfire.ui.editor.screen import EditorScreen

    try:
        app.push(EditorScreen(app))
    except NewerReleaseError as error:
        inform(app, "The last draft cannot be read", error)


def show_rules(app: App, rule: str = "") -> None:
    from mythfire.files.formats.tables import standard_tables
    from mythfire.ui.rulebook.screen import Rulebook

    if isinstance(top := app.screens[-1], Rulebook):
        top.turn_to(rule)
    else:
        tables = next((screen.tables for screen in reversed(app.screens) if screen.tables), None)
        app.push(Rulebook(app, tables or standard_tables(), rule))
