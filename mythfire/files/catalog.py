"""Everything on a shelf, read file by file, so that a bad one hides no other."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from mythfire.files.document import Kind, open_document
from mythfire.files.faults import FileError
from mythfire.files.folders import Shelf, files_in
from mythfire.files.map_file import read_map
from mythfire.files.names import typed_name
from mythfire.files.tile_file import read_tile
from mythfire.rules.tables import Tables
from mythfire.rules.tiles import Map, Tile

Content = TypeVar("Content")


@dataclass(frozen=True)
class Listed(Generic[Content]):
    path: Path
    is_own: bool
    content: Content | FileError

    @property
    def name(self) -> str:
        return typed_name(self.path)

    @property
    def key(self) -> str:
        """Tells a file of the player's from a shipped one of the same name."""
        return f"own/{self.path.name}" if self.is_own else self.path.stem


def catalog(shelf: Shelf, read: Callable[[Path], Content]) -> Iterator[Listed[Content]]:
    """The player's own first."""
    for is_own, paths in ((True, files_in(shelf.folder)), (False, shelf.shipped().values())):
        for path in paths:
            try:
                yield Listed(path, is_own, read(path))
            except FileError as error:
                yield Listed(path, is_own, error)


def maps(tables: Tables) -> Iterator[Listed[Map]]:
    return catalog(Shelf.MAPS, lambda path: read_map(open_document(path, Kind.MAP), tables.terrain))


def tiles(tables: Tables) -> Iterator[Listed[Tile]]:
    return catalog(
        Shelf.TILES, lambda path: read_tile(open_document(path, Kind.TILE), typed_name(path).lower(), tables.terrain)
    )
