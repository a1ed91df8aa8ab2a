"""Starting the game."""

from pathlib import Path

import pygame

from mythfire.files.errors import FileError
from mythfire.files.formats.references import find_playable, is_lesson
from mythfire.files.formats.settings import Settings, load_settings
from mythfire.ui import loop
from mythfire.ui.app import ScreenStack
from mythfire.ui.crash import recover
from mythfire.ui.dialogs import inform
from mythfire.ui.window import open_window


def launch(battle: str | None, *, replay: bool = False) -> None:
    """Returns when the window is closed. Raises FileError, before any window opens, if `battle` cannot be read."""
    loop.keep_frames_short()
    path = None if battle is None else find_playable(battle)
    if path:
        _check(path, replay=replay)
    try:
        app = start(open_window())
        if path:
            (app.navigation.replay_file if replay else app.navigation.play_file)(path)
        try:
            loop.run(app, on_error=recover)
        finally:
            app.quit()
    finally:
        pygame.display.quit()


def _check(path: Path, *, replay: bool) -> None:
    from mythfire.files.formats.battle import open_as_far_as_sound

    try:
        opened = open_as_far_as_sound(path)
    except FileError:
        if replay or not is_lesson(path):
            raise
        from mythfire.files.formats.lesson import open_lesson

        open_lesson(path)
    else:
        if replay or not opened.needs_muster:
            opened.require_units()


def start(window: pygame.Window) -> ScreenStack:
    try:
        app = ScreenStack(window, load_settings())
    except FileError as error:
        app = ScreenStack(window, Settings())
        inform(app, "The settings cannot be read", f"{error}\nThe usual ones are in force, and the file is left alone.")
    return app
