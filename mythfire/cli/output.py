"""Where a command may write. It never replaces an input, or a file that the user did not name."""

import itertools
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mythfire.files.errors import FileError, file_error
from mythfire.files.formats.header import open_document
from mythfire.files.storage import disk
from mythfire.files.storage.folders import files_in

_GAME = re.compile(r"game-[0-9]+", re.IGNORECASE)


@contextmanager
def writing(path: Path, what: str) -> Iterator[None]:
    """Turns the system's refusal into a FileError."""
    try:
        yield
    except OSError as error:
        raise file_error(path, f"The {what} cannot be written: {error.strerror}.") from None


def check_output(path: Path, what: str) -> None:
    """Raises FileError now for what would be refused after the work."""
    with writing(path, what):
        target = Path(os.path.realpath(path))
        if target.is_dir():
            raise file_error(path, f"This is a folder. Give the {what} a file's name.")
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise file_error(path, f"The {what} cannot be written: this is read-only, or not an ordinary file.")
        # Every input is a Mythfire file, so this guards them all, by whatever link or name they were reached.
        if _is_mythfire_file(target):
            raise file_error(path, f"This is a Mythfire file, which the {what} would replace. Give another name.")
        nearest = next(folder for folder in target.parents if folder.exists() or folder == folder.parent)
        # Windows objects to a name only when it is used, so a new name is itself the probe.
        probe = nearest / (f".{secrets.token_hex(8)}.tmp" if target.exists() else target.relative_to(nearest).parts[0])
        probe.touch(exist_ok=False)
        probe.unlink()


def _is_mythfire_file(path: Path) -> bool:
    try:
        open_document(path)
    except FileError:
        return False
    return True


@contextmanager
def folder_for_games(named: Path) -> Iterator[Path]:
    """`named`, or else `run 2` within it and so on, so that two runs never mix. Raises OSError."""
    for number in itertools.count(1):
        folder = named if number == 1 else named / f"run {number}"
        if number > 1 and os.path.lexists(folder):
            continue
        # This keeps out a run that starts before this one has saved a game.
        claim = folder / ".simulating"
        try:
            disk.create(claim, "")
        except FileExistsError:
            continue
        try:
            if not any(_GAME.fullmatch(path.stem) for path in files_in(folder)):
                yield folder
                return
        finally:
            with suppress(OSError):
                claim.unlink()
