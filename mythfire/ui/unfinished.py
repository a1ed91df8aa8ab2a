"""What Continue would bring back."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from mythfire.files.faults import FileError
from mythfire.files.library import battle_to_continue
from mythfire.files.muster_file import load_muster, muster_path
from mythfire.ui import routes
from mythfire.ui.app import App
from mythfire.ui.kit.controls import Action


class Unfinished(NamedTuple):
    about: str
    resume: Action


def unfinished(app: App) -> Unfinished | None:
    """The battle or the muster, whichever was left last."""
    battle = battle_to_continue()
    # A muster that cannot be read is reported when the next one begins.
    with suppress(FileError, OSError):
        muster = load_muster()[1]
        if muster and (battle is None or muster_path().stat().st_mtime_ns > battle[0].modified_ns):
            about = f"{muster.setup.title or 'Muster'} · {muster.setup.name_of(muster.side)} is raising an army"
            return Unfinished(about, partial(routes.resume_muster, app))
    if battle is None:
        return None
    kept, summary = battle
    about = f"{summary.title or 'Battle'} · turn {summary.turn} · {summary.standing}"
    return Unfinished(about, partial(routes.play_file, app, kept.path))
