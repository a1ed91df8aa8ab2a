"""Putting a parcel among the player's files, or among the exports, where it replaces nothing."""

import itertools
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mythfire.common.words import one_line
from mythfire.files.errors import FileError
from mythfire.files.formats.battle.reading import TOP_KEY
from mythfire.files.formats.header import open_document
from mythfire.files.formats.tables import OfferedTables, standard_tables
from mythfire.files.sharing.packing import parcel_of_file, tables_parcel
from mythfire.files.sharing.parcel import Parcel, ParcelKind
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, files_in, home, named_path, typed_name
from mythfire.files.yaml.text import read_text

_LONGEST_NAME = 56
_GAMES = (Folder.SCENARIOS, Folder.CAMPAIGNS, Folder.SAVES, Folder.LESSONS)
"""A command looks for a name in all of these, so one would hide another."""
_OWN_GAMES = (Folder.SAVES, Folder.AUTOSAVES, Folder.WARS)


class Filed(NamedTuple):
    path: Path
    is_new: bool
    """False if the player had it already."""


def is_own_save(path: Path) -> bool:
    """Whether it lies among the player's battles, or is a save that nobody has exported."""
    if any(path.resolve().parent == folder.path.resolve() for folder in _OWN_GAMES):
        return True
    try:
        lines = read_text(path, up_to_damage=True).split("\n")
    except FileError:
        return False
    keys = {found[0].lower() for line in lines if (found := TOP_KEY.match(line))}
    return {"rules", "tables", "orders"} <= keys and "author" not in keys


def file_parcel(parcel: Parcel, offered: OfferedTables | None = None) -> Filed:
    """`offered` are the tables that it was read under. Raises OSError."""
    folder, text = parcel.kind.folder, parcel.text_to_file()
    for path in _likely_twins(parcel, text):
        with suppress(FileError):
            if parcel.is_the_same_as(parcel_of_file(path, offered)):
                return Filed(path, is_new=False)
    taken = {name for each in (_GAMES if folder in _GAMES else [folder]) for name in each.names()}
    paths = (named_path(folder.path, name) for name in _names_for(parcel) if name.lower() not in taken)
    disk.create(path := disk.unused_path(next(paths)), text)
    return Filed(path, is_new=True)


def file_its_tables(parcel: Parcel) -> Filed | None:
    """An army or a map serves in any battle, so its house rules must be there to choose. Raises OSError."""
    if parcel.kind in (ParcelKind.ARMY, ParcelKind.MAP) and parcel.names_tables and parcel.tables != standard_tables():
        return file_parcel(tables_parcel(parcel.tables, parcel.title))
    return None


def write_export(parcel: Parcel, author: str) -> Filed:
    """Raises OSError."""
    text = parcel.text(author)
    # A game bears the title of what it was begun from, which may lie here too.
    ending = f", {parcel.kind.noun}" if parcel.kind.folder is Folder.SAVES else ""
    paths = (named_path(home() / "exports", name) for name in _names_for(parcel, ending))
    path = next(
        path for path in paths if not disk.namesake(path) or disk.fingerprint(path) == disk.fingerprint_of(text)
    )
    if is_new := not path.exists():
        disk.create(path, text)
    return Filed(path, is_new)


def _names_for(parcel: Parcel, ending: str = "") -> Iterator[str]:
    title = " ".join(one_line(parcel.title).split())[: _LONGEST_NAME - len(ending)].strip()
    name = title + ending if title else parcel.kind.noun.capitalize()
    return itertools.chain([name], (f"{name} {number}" for number in itertools.count(2)))


def _likely_twins(parcel: Parcel, text: str) -> Iterator[Path]:
    """Only these are worth reading whole. Saves are many, so they are told by their names or their sizes."""
    folder = parcel.kind.folder
    name, size = next(_names_for(parcel)).lower(), len(text.encode())
    key = "name" if parcel.kind is ParcelKind.ARMY else "title"
    for path in [*folder.shipped().values(), *files_in(folder.path)]:
        with suppress(OSError, FileError):
            if (
                typed_name(path).lower().startswith(name)
                or path.stat().st_size == size
                or (folder is not Folder.SAVES and open_document(path)[key].value == parcel.data.get(key, ""))
            ):
                yield path
