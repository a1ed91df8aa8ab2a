"""Where the shipped files and the player's own are kept."""

import os
from enum import Enum
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote

from mythfire.files.names import typed_name
from mythfire.files.text import plain_dashes

ENDINGS = (".yaml", ".yml", ".txt")

_PACKAGE = Path(__file__).resolve().parent.parent
SHIPPED = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
"""A wheel carries the data inside the package; a checkout keeps it beside."""

ASSETS = SHIPPED / "assets"
STANDARD_TABLES = ASSETS / "tables.yaml"


def expanded(path: str | os.PathLike[str]) -> Path:
    """With the home folder for a leading `~`, which only some shells put in. A file may still be called `~draft`."""
    given = Path(path)
    return given.expanduser() if given.parts[:1] == ("~",) else given


def home() -> Path:
    if chosen := os.environ.get("MYTHFIRE_HOME"):
        return expanded(chosen)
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

    def called(self, name: str) -> list[Path]:
        """The shipped file of that name, or else the player's. Several may differ only by letter case or ending."""
        shipped = self.shipped().get(plain_dashes(name.lower()))
        # With an ending it was typed as a path, and a namesake here is not the file meant.
        return [shipped] if shipped else [p for p in files_called(self.folder, name) if p.name.lower() != name.lower()]

    def names(self) -> dict[str, Path]:
        """A shipped name wins, so that a scenario means the same on every machine."""
        return {**self.own(), **self.shipped()}


def files_in(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    return [path for path in paths if path.suffix.lower() in ENDINGS and path.name[0] != "."]


def files_called(folder: Path, name: str) -> list[Path]:
    """Those that `name` may mean, with or without an ending. Letter case only decides between several."""
    try:
        files = os.listdir(folder)  # noqa: PTH208 (a Path for each file of a large folder is slow)
    except (OSError, ValueError):
        return []
    spellings = [normalize("NFC", name + ending) for ending in ("", *ENDINGS)]
    folded = {spelling.lower() for spelling in spellings}
    typed = {file: normalize("NFC", unquote(file)) for file in files if file.lower().endswith(ENDINGS)}
    alike = sorted(file for file in typed if typed[file].lower() in folded)
    return [folder / file for file in [file for file in alike if typed[file] in spellings] or alike]


def _by_name(folder: Path) -> dict[str, Path]:
    return {typed_name(path).lower(): path for path in files_in(folder)}
