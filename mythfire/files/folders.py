"""Where the shipped files and the player's own are kept."""

import os
from enum import Enum
from pathlib import Path

from mythfire.files.names import typed_name

ENDINGS = (".yaml", ".yml", ".txt")

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
"""A wheel carries the data inside the package; a checkout keeps it beside."""

ASSETS = SHIPPED / "assets"
STANDARD_TABLES = ASSETS / "tables.yaml"


def home() -> Path:
    if chosen := os.environ.get("MYTHFIRE_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("Mythfire", appauthor=False)


class Shelf(Enum):
    """A folder of files that go by name, found both among the shipped files and the player's."""

    SCENARIOS = "scenarios"
    ARMIES = "scenarios/armies"
    LESSONS = "scenarios/lessons"
    MAPS = "maps"
    TILES = "maps/tiles"
    TABLES = "tables"
    SAVES = "saves"
    AUTOSAVES = "battles"

    @property
    def folder(self) -> Path:
        """The player's."""
        return home() / self.value

    def shipped(self) -> dict[str, Path]:
        return {"standard": STANDARD_TABLES} if self is Shelf.TABLES else _by_name(SHIPPED / self.value)

    def own(self) -> dict[str, Path]:
        return _by_name(self.folder)

    def names(self) -> dict[str, Path]:
        """A shipped name wins, so that a scenario means the same on every machine."""
        return {**self.own(), **self.shipped()}


def files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() in ENDINGS and path.name[0] != "."]


def _by_name(folder: Path) -> dict[str, Path]:
    return {typed_name(path).lower(): path for path in files_in(folder)}
