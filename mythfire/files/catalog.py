"""Everything in a folder, read file by file, so that a bad one hides no other."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from mythfire.battle.model.board import Map
from mythfire.battle.model.tables import Tables
from mythfire.files.errors import FileError
from mythfire.files.formats.header import open_document
from mythfire.files.formats.map import read_map
from mythfire.files.formats.tile import read_tile
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage.folders import Folder, files_in, typed_name
from mythfire.geometry.tiles import Tile

Content = TypeVar("Content")


@dataclass(frozen=True)
class CatalogEntry(Generic[Content]):
    path: Path
    is_own: bool
    content: Content | FileError

    @property
    def name(self) -> str:
        """As a command takes it. Shipped tables go by other names than their files."""
        shipped = (name for name, path in Folder.TABLES.shipped().items() if path == self.path)
        return next(shipped, typed_name(self.path))

    @property
    def key(self) -> str:
        """Tells a file of the player's from a shipped one of the same name."""
        return f"own/{self.path.name}" if self.is_own else self.path.stem


def catalog(folder: Folder, read: Callable[[Path], Content]) -> Iterator[CatalogEntry[Content]]:
    """The player's own first."""
    for is_own, paths in ((True, files_in(folder.path)), (False, folder.shipped().values())):
        for path in paths:
            try:
                yield CatalogEntry(path, is_own, read(path))
            except FileError as error:
                yield CatalogEntry(path, is_own, error)


def maps(tables: Tables) -> Iterator[CatalogEntry[Map]]:
    return catalog(Folder.MAPS, lambda path: read_map(open_document(path, FileKind.MAP), tables.terrain))


def tiles(tables: Tables) -> Iterator[CatalogEntry[Tile]]:
    return catalog(
        Folder.TILES,
        lambda path: read_tile(open_document(path, FileKind.TILE), typed_name(path).lower(), tables.terrain),
    )


_READING_SECONDS = 0.03


class LazyCatalog(Generic[Content]):
    """Reads a few files at each call, so that a full folder keeps nobody waiting."""

    def __init__(self, source: Iterator[CatalogEntry[Content]]) -> None:
        self.items: list[CatalogEntry[Content]] = []
        self._source = source

    def work(self) -> bool:
        """True if more has been read."""
        known, until = len(self.items), time.monotonic() + _READING_SECONDS
        for item in self._source:
            self.items.append(item)
            if time.monotonic() > until:
                break
        return len(self.items) > known

    def finish(self) -> None:
        self.items.extend(self._source)

    def find(self, key: str) -> CatalogEntry[Content] | None:
        """Reads no further than it must."""
        while not (found := next((item for item in self.items if item.key == key), None)) and self.work():
            pass
        return found
