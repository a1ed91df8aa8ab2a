"""Starting the game, and what happens after an error that nobody foresaw."""

import logging
from contextlib import closing
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from mythfire.files.errors import FileError, file_error
from mythfire.files.formats.references import find_playable, find_tables, is_lesson
from mythfire.files.formats.settings import Settings, load_settings
from mythfire.files.storage.folders import home
from mythfire.ui.app import loop
from mythfire.ui.app.interpreter_tuning import garbage_collection_paused, interpreter_tuned_for_frames
from mythfire.ui.app.requirements import CannotStartError
from mythfire.ui.app.screen_stack import ScreenStack
from mythfire.ui.app.window import open_window
from mythfire.ui.parts.dialogs import inform
from mythfire.ui.parts.screen import App

if TYPE_CHECKING:
    from mythfire.files.formats.battle import BattleFile
    from mythfire.files.formats.campaign.campaign import CampaignFile


@interpreter_tuned_for_frames()
def launch(battle: str | None, *, replay: bool = False, tables: str | None = None) -> None:
    """Returns when the window is closed. Raises FileError, before any window opens, if a file cannot be read."""
    try:
        app = _opened(None if battle is None else find_playable(battle), tables, replay=replay)
        try:
            loop.run(app, on_error=recover_from_error)
        finally:
            app.quit()
    finally:
        pygame.display.quit()


@garbage_collection_paused()
def _opened(path: Path | None, tables: str | None, *, replay: bool) -> ScreenStack:
    for_this_sitting = None if tables is None else _setting_for(tables)
    game = _checked(path, tables, replay=replay) if path else None
    app = start(open_window())
    if for_this_sitting is not None:
        app.settings = replace(app.settings, tables=for_this_sitting)
    if path:
        (app.navigation.replay_file if replay else app.navigation.play_file)(path, game)
    return app


def _setting_for(tables: str) -> str:
    from mythfire.files.formats.tables import open_tables
    from mythfire.files.house_rules import setting_for

    open_tables(path := find_tables(tables))
    return setting_for(path)


def _checked(path: Path, tables: str | None, *, replay: bool) -> "BattleFile | CampaignFile | None":
    """None for a lesson."""
    from mythfire.files.formats.battle import BattleFile
    from mythfire.files.games import open_game_as_far_as_sound
    from mythfire.files.house_rules import chosen_tables, tables_asked_for

    try:
        opened = open_game_as_far_as_sound(path, tables_asked_for(tables) or chosen_tables(_settings_or_usual().tables))
    except FileError:
        if replay or not is_lesson(path):
            raise
        if tables is not None:
            raise file_error(path, "A lesson is played under its own tables, so leave out --tables.") from None
        from mythfire.files.formats.lesson import open_lesson

        open_lesson(path)
        return None
    if isinstance(opened, BattleFile) and (replay or not opened.needs_muster):
        opened.require_units()
    return opened


def _settings_or_usual() -> Settings:
    """`start` tells of any fault."""
    try:
        return load_settings()
    except FileError:
        return Settings()


def start(window: pygame.Window) -> ScreenStack:
    try:
        app = ScreenStack(window, load_settings())
    except FileError as error:
        app = ScreenStack(window, Settings())
        inform(app, "The settings cannot be read", f"{error}\nThe usual ones are in force, and the file is left alone.")
    return app


def recover_from_error(app: App, error: Exception, is_stuck: bool) -> None:
    """Keeps the battle, writes a log, says where both are, and returns to the title screen.

    `is_stuck` says that not one frame has been drawn since the last error.
    """
    log = home() / "logs" / f"error {datetime.now():%Y-%m-%d %H%M%S}.log"
    try:
        _write_log(log, error)
        details = f"The details are in {log}."
    except OSError:
        details = f"No log could be written. The error was: {error!r}"
    cached_panels = [path for screen in app.screens if (path := screen.kept_in)]
    if is_stuck:
        raise CannotStartError(f"Mythfire met an error that it cannot get past. {details}") from None
    app.go_home()
    where = (
        f"Your battle is kept in {cached_panels[-1]}, and Continue brings it back."
        if cached_panels
        else "Your saved files are untouched."
    )
    inform(app, "Something went wrong", f"{where}\n{details}")


def _write_log(path: Path, error: Exception) -> None:
    """Raises OSError."""
    # Otherwise `logging` answers a full disk with a traceback of its own.
    logging.raiseExceptions = False
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(logging.FileHandler(path, encoding="utf-8", errors="backslashreplace")) as handler:
        logger = logging.Logger("mythfire")
        logger.addHandler(handler)
        logger.error("Mythfire met an unexpected error.", exc_info=error)
