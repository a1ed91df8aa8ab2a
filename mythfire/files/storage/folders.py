"""Where the shipped files and the player's own are kept, and what they are called."""

import os
import re
from contextlib import suppress
from enum import Enum
from pathlib import Path
from unicodedata import normalize
from urllib.parse import unquote

from mythfire.common.shipped import ASSETS, SHIPPED
from mythfire.common.words import plain_dashes

ENDINGS = (".yaml", ".yml", ".txt")
STANDARD_TABLES = ASSETS / "tables.yaml"
TABLES_OF_0_1 = ASSETS / "tables-0.1.yaml"


def expanded(path: str | os.PathLike[str]) -> Path:
    """With the home folder for a leading `~`, which only some shells put in. A file may still be called `~draft`."""
    given = Path(path)
    return given.expanduser() if given.parts[:1] == ("~",) else given


def home() -> Path:
    if chosen := os.environ.get("MYTHFIRE_HOME"):
        return expanded(chosen)
    from platformdirs import user_data_path

    return user_data_path("Mythfire", appauthor=False)


class Folder(Enum):
    """A folder of files that go by name, found both among the shipped files and the player's."""

    SCENARIOS = "scenarios"
    ARMIES = "scenarios/armies"
    LESSONS = "scenarios/lessons"
    CAMPAIGNS = "scenarios/campaigns"
    THEATRES = "scenarios/theatres"
    MAPS = "maps"
    TILES = "maps/tiles"
    TABLES = "tables"
    SAVES = "saves"
    AUTOSAVES = "battles"
    WARS = "wars"

    @property
    def path(self) -> Path:
        """The player's."""
        return home() / self.value

    def shipped(self) -> dict[str, Path]:
        if self is Folder.TABLES:
            return {"standard": STANDARD_TABLES, "standard-0.1": TABLES_OF_0_1}
        return _by_name(SHIPPED / self.value)

    def own(self) -> dict[str, Path]:
        return _by_name(self.path)

    def called(self, name: str) -> list[Path]:
        """The shipped file of that name, or else the player's. Several may differ only by letter case or ending."""
        shipped = self.shipped().get(plain_dashes(name.lower()))
        # With an ending it was typed as a path, and a namesake here is not the file meant.
        return [shipped] if shipped else [p for p in files_called(self.path, name) if p.name.lower() != name.lower()]

    def names(self) -> dict[str, Path]:
        """A shipped name wins, so that a scenario means the same on every machine."""
        return {**self.own(), **self.shipped()}


def is_shipped(path: Path) -> bool:
    return any(
        path.resolve().is_relative_to(folder.resolve()) for folder in (ASSETS, SHIPPED / "scenarios", SHIPPED / "maps")
    )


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


_SECONDS_BETWEEN_LOOKS = 0.3


class FolderWatcher:
    """Notices that the player has changed files behind an open screen."""

    def __init__(self, *folders: Folder) -> None:
        self._folders = folders
        self._seen = self._look()
        self._next_look = 0.0

    def has_news(self, now: float) -> bool:
        """True once for each change. It may be asked in every frame."""
        if now < self._next_look:
            return False
        seen, self._seen, self._next_look = self._seen, self._look(), now + _SECONDS_BETWEEN_LOOKS
        return seen != self._seen

    def _look(self) -> set[tuple[str, int, int]]:
        found = set()
        for folder in self._folders:
            with suppress(OSError), os.scandir(folder.path) as entries:
                for entry in entries:
                    with suppress(OSError):
                        found.add((entry.path, entry.stat().st_mtime_ns, entry.stat().st_size))
        return found


_UNSAFE = re.compile(r'[<>:"/\\|?*%\x00-\x1f\x7f]|^[. ]|[. ]$')
_RESERVED_ON_WINDOWS = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_LONGEST_BYTES = 245


def named_path(folder: Path, typed: str, ending: str = ".yaml") -> Path:
    """For a name that a player typed. Any name comes back whole from `typed_name`, and none leaves its folder."""
    stem = _UNSAFE.sub(lambda found: _escaped(found[0]), typed) or "untitled"
    if _RESERVED_ON_WINDOWS.fullmatch(stem):
        stem = _escaped(stem[0]) + stem[1:]
    return folder / (stem.encode(errors="replace")[:_LONGEST_BYTES].decode(errors="ignore") + ending)


def typed_name(path: Path) -> str:
    # A file's name need not be valid Unicode, and what is written into a file must be.
    return unquote(path.stem).encode(errors="replace").decode()


def _escaped(letter: str) -> str:
    return f"%{ord(letter):02X}"
