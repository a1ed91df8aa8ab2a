"""What happens after an error that nobody foresaw."""

import traceback
from datetime import datetime

from mythfire.files.storage import disk
from mythfire.files.storage.folders import home
from mythfire.ui.dialogs import inform
from mythfire.ui.requirements import CannotStartError
from mythfire.ui.screen import App


def recover(app: App, error: Exception, is_stuck: bool) -> None:
    """Keeps the battle, writes a log, says where both are, and returns to the title screen.

    `is_stuck` says that not one frame has been drawn since the last error.
    """
    log = home() / "logs" / f"error {datetime.now():%Y-%m-%d %H%M%S}.log"
    try:
        disk.overwrite(log, "".join(traceback.format_exception(error)).encode(errors="backslashreplace"))
        details = f"The details are in {log}."
    except OSError:
        details = f"No log could be written. The error was: {error!r}"
    kept = [path for screen in app.screens if (path := screen.kept_in)]
    if is_stuck:
        raise CannotStartError(f"Mythfire met an error that it cannot get past. {details}") from None
    app.go_home()
    where = (
        f"Your battle is kept in {kept[-1]}, and Continue brings it back."
        if kept
        else "Your saved files are untouched."
    )
    inform(app, "Something went wrong", f"{where}\n{details}")
