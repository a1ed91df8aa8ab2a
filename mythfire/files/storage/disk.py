"""The one policy for files on disk: a write is whole or absent, and what it replaces goes to the trash first.

Whatever changes a file here raises OSError if it cannot, and then leaves the file as it was.
"""

import errno
import hashlib
import itertools
import os
import secrets
import shutil
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from mythfire.files.storage.folders import ENDINGS, home

Content = str | bytes

_LONGEST_STEM_BYTES = 240


class Trashed(NamedTuple):
    was: Path
    now: Path

    def restore(self) -> None:
        if self.was.exists():
            raise FileExistsError(errno.EEXIST, "Another file has taken its name")
        self.was.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(self.now, self.was)
        self.now.parent.rmdir()


def trash(path: Path) -> Trashed:
    return Trashed(path, Path(shutil.move(path, _new_trash_folder() / path.name)))


def create(path: Path, content: Content) -> None:
    """For a name that the game chose. Raises FileExistsError rather than replace anything."""
    _write(path, content, before_it_lands=lambda: path.touch(exist_ok=False))


def replace(path: Path, content: Content) -> None:
    """For a name that the player chose. A copy of what the file held goes to the trash."""

    def keep_the_old() -> None:
        if fingerprint(path) not in (None, fingerprint_of(content)):
            shutil.copy2(path, _new_trash_folder() / path.name)

    _write(path, content, before_it_lands=keep_the_old)


def overwrite(path: Path, content: Content) -> None:
    """Only for a cache, or for a file that is known to hold nothing but what the caller last wrote."""
    _write(path, content, before_it_lands=lambda: None)


def rewrite(path: Path, ours: Content, content: Content) -> None:
    """`ours` is the file as the game would have written it. If it holds anything else, that goes to the trash."""
    (overwrite if fingerprint(path) == fingerprint_of(ours) else replace)(path, content)


def rename(path: Path, target: Path) -> Path:
    """Never over another file, nor beside one that goes by the same name."""
    if namesake(target) not in (None, path):
        raise FileExistsError(errno.EEXIST, "Another file has that name")
    return path.rename(target)


def fingerprint(path: Path) -> str | None:
    """Tells later whether the file has changed. None if there is no such file."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "unreadable" if os.path.lexists(path) else None


def fingerprint_of(content: Content) -> str:
    return hashlib.sha256(_as_bytes(content)).hexdigest()


def namesake(path: Path) -> Path | None:
    """The file that goes by this name already. Letter case makes no other name, nor does `.yml` for `.yaml`."""
    with suppress(OSError):
        twins = [other for other in path.parent.iterdir() if _name_key(other) == _name_key(path)]
        return min(twins, key=lambda twin: twin.name != path.name, default=None)
    return None


def unused_path(path: Path) -> Path:
    """`path` if its name is free, else `troy 2.png`, `troy 3.png` and so on."""
    taken: set[tuple[str, str]] = set()
    with suppress(OSError):
        taken = {_name_key(other) for other in path.parent.iterdir()}
    stem = os.fsencode(path.stem)[:_LONGEST_STEM_BYTES].decode(errors="ignore")
    numbered = (path.with_name(f"{stem} {number}{path.suffix}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if _name_key(each) not in taken)


def _name_key(path: Path) -> tuple[str, str]:
    ending = path.suffix.lower()
    return unicodedata.normalize("NFC", path.stem).casefold(), ENDINGS[0] if ending in ENDINGS else ending


def _as_bytes(content: Content) -> bytes:
    return content.encode() if isinstance(content, str) else content


def _new_trash_folder() -> Path:
    folder = home() / "trash" / f"{datetime.now():%Y-%m-%d %H%M%S} {secrets.token_hex(3)}"
    folder.mkdir(parents=True)
    return folder


def _write(path: Path, content: Content, before_it_lands: Callable[[], object]) -> None:
    # A link stays a link, and the file behind it is written.
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        cause = "This is a folder, not a file" if target.is_dir() else "This is not an ordinary file"
        raise OSError(errno.EINVAL, cause, str(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only", str(path))
    temporary = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        _make_folder(target.parent)
        with temporary.open("wb") as file:
            file.write(_as_bytes(content))
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, temporary)
        before_it_lands()
        _move_into_place(temporary, target)
    except OSError as error:
        if error.filename is None or Path(error.filename) == temporary:
            raise OSError(error.errno, error.strerror or str(error), str(path)) from error
        raise
    finally:
        with suppress(OSError):
            temporary.unlink()


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise NotADirectoryError(errno.ENOTDIR, "A file stands where a folder is needed", error.filename) from None


def _move_into_place(temporary: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has the file open for a moment."""
    for pause in (0.01, 0.04, 0.15):
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(pause)
    temporary.replace(path)
