"""The review of a battle, and the ways to it. As in `routes`, the screen is imported on use."""

from pathlib import Path

from mythfire.files.faults import FileError
from mythfire.rules.record import Record
from mythfire.ui.app import App
from mythfire.ui.dialogs import inform


def open_review(app: App, record: Record, at: int = 0) -> None:
    from mythfire.lab.review.wording import NOTHING_YET
    from mythfire.ui.review.screen import ReviewScreen

    if record.steps:
        app.push(ReviewScreen(app, record, at))
    else:
        app.hints.complain(NOTHING_YET)


def review_file(app: App, path: Path) -> None:
    from mythfire.files.salvage import open_as_far_as_sound

    try:
        record, stop = open_as_far_as_sound(path).replay()
    except FileError as error:
        inform(app, "This battle cannot be opened", error)
        return
    open_review(app, record)
    if stop:
        inform(app, "Part of this battle cannot be played", f"{stop.fault}\nThe review stops before that order.")
