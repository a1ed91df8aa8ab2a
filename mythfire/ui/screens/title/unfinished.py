"""What Continue would bring back, and the musters that wait besides."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from mythfire.files.errors import FileError
from mythfire.files.formats.muster import open_muster, unfinished_musters
from mythfire.files.saved_battles import battle_to_continue
from mythfire.files.storage import autosave
from mythfire.ui.kit.controls import Action
from mythfire.ui.parts.screen import App


class Unfinished(NamedTuple):
    about: str
    resume: Action | None
    """None if nothing that is unfinished can be opened."""
    musters: int
    show_musters: Action


def unfinished(app: App) -> Unfinished | None:
    """The battle or the muster, whichever was left last."""
    battle, musters = battle_to_continue(), unfinished_musters()
    offer = partial(Unfinished, musters=len(musters), show_musters=app.navigation.show_unfinished_musters)
    for path in autosave.latest_first([*musters, *([battle[0].path] if battle else [])]):
        if battle and path == battle[0].path:
            summary = battle[1]
            about = f"{summary.title or 'Battle'} · turn {summary.turn} · {summary.standing}"
            return offer(about, partial(app.navigation.play_file, path))
        # The list of musters tells why one cannot be read.
        with suppress(FileError):
            if muster := open_muster(path)[1]:
                about = f"{muster.setup.title or 'Muster'} · {muster.setup.name_of(muster.side)} is raising an army"
                return offer(about, partial(app.navigation.resume_muster, path))
    return offer("", None) if musters else None
