"""Starting the game."""

from functools import partial
from pathlib import Path

import pygame

from mythfire.files.errors import FileError
from mythfire.files.formats.references import find_playable, is_lesson
from mythfire.files.formats.settings import Settings, load_settings
from mythfire.ui import loop, routes
from mythfire.ui.app import App
from mythfire.ui.crash import recover
from mythfire.ui.dialogs import inform
from mythfire.ui.keys_dialog import KeysDialog
from mythfire.ui.storing import leave
from mythfire.ui.title import TitleScreen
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
            (routes.replay_file if replay else routes.play_file)(app, path)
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


def start(window: pygame.Window) -> App:
    try:
        app = App(window, load_settings(), TitleScreen)
    except FileError as error:
        app = App(window, Settings(), TitleScreen)
        inform(app, "The settings cannot be read", f"{error}\nThe usual ones are in force, and the file is left alone.")
    app.on_drop = lambda path: leave(app, partial(routes.open_dropped, app, path))
    app.on_explain = partial(routes.show_rules, app)
    app.on_list_keys = lambda: app.push(KeysDialog(app))
    app.on_quit = partial(leave, app, app.quit)
    return app
