"""Deleting the player's files in a way that can be taken back."""

import secrets
from pathlib import Path
from typing import NamedTuple

from mythfire.files.folders import home


class Trashed(NamedTuple):
    was: Path
    now: Path

    def restore(self) -> None:
        """Raises OSError."""
        if self.was.exists():
            raise FileExistsError(0, "Another file has taken its name")
        self.now.rename(self.was)
        self.now.parent.rmdir()


def trash(path: Path) -> Trashed:
    """Raises OSError."""
    folder = home() / "trash" / secrets.token_hex(4)
    folder.mkdir(parents=True)
    return Trashed(path, path.rename(folder / path.name))
