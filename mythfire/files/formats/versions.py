"""The kinds of file, each with its own version, and the migrations from one version to the next.

To change a format, append a migration to its list here and add a sample of the new version to `tests/samples`. The
version follows from the list. A format's own module then reads and writes only the newest.
"""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from enum import StrEnum

from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.parsing import LinedDict

Migration = Callable[[LinedDict], None]
"""Edits a file's values in place, from one version to the next. A key that it adds needs an entry in `lines`."""


class FileKind(StrEnum):
    BATTLE = "battle"
    ARMY = "army"
    MAP = "map"
    TILE = "tile"
    TABLES = "tables"
    SETTINGS = "settings"
    MUSTER = "muster"
    LESSON = "lesson"
    PROGRESS = "progress"
    RESULTS = "results"
    CAMPAIGN = "campaign"
    THEATRE = "theatre"

    @property
    def version(self) -> int:
        return 1 + len(MIGRATIONS[self])

    @property
    def header(self) -> str:
        return f"{self} {self.version}"

    @property
    def inner_header(self) -> dict[str, str]:
        """For a map, a tile or tables written inside another file. There, one without a header is of version 1."""
        return {"mythfire": self.header} if self.version > 1 else {}


MIGRATIONS: Mapping[FileKind, Sequence[Migration]] = {
    FileKind.BATTLE: (),
    FileKind.ARMY: (),
    FileKind.MAP: (),
    FileKind.TILE: (),
    FileKind.TABLES: (),
    FileKind.SETTINGS: (),
    FileKind.MUSTER: (),
    FileKind.LESSON: (),
    FileKind.PROGRESS: (),
    FileKind.RESULTS: (),
    FileKind.CAMPAIGN: (),
    FileKind.THEATRE: (),
}
"""The first of a list leads from version 1 to 2, and so on. A change to a battle's keys needs one for lessons too."""


def migrated(node: Node, kind: FileKind, version: int) -> Node:
    """As the newest version would have it. Every value keeps its line, so faults still point into the old file."""
    if version == kind.version or not isinstance(node.value, LinedDict):
        return node
    values = deepcopy(node.value)
    for migration in MIGRATIONS[kind][version - 1 :]:
        migration(values)
    values["mythfire"] = kind.header
    values.lines.setdefault("mythfire", node.line)
    return replace(node, value=values)
