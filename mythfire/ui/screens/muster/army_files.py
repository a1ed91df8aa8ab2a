"""Writing armies: over a file that someone may have edited, and out of a muster's vault once they are no secret."""

import errno
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import yaml

from mythfire.battle.model.sides import Side
from mythfire.files.catalog import CatalogEntry
from mythfire.files.errors import FileError
from mythfire.files.formats.army import StoredArmy, open_army
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, files_in, named_path, typed_name
from mythfire.files.yaml.amending import amended, with_comments_of
from mythfire.files.yaml.text import read_text
from mythfire.ui.parts.file_actions import note_read, try_or_inform
from mythfire.ui.parts.screen import App


def army_text(army: StoredArmy, origin: Path | None) -> str:
    """With the comments of the player's file that it was loaded from, and what still holds of its author and tables."""
    with suppress(FileError, yaml.YAMLError):
        if origin and origin not in Folder.ARMIES.shipped().values():
            was = open_army(origin)
            fits = was.tables and all(was.tables.creatures.get(kind) == each for kind, each in army.bought_as.items())
            army = replace(army, author=was.author * (was.name == army.name), tables=was.tables if fits else None)
            return with_comments_of(read_text(origin), army.text())
    return army.text()


def rename_army(app: App, path: Path, name: str) -> None:
    """As the file is now, so that an edit by hand is kept. Raises OSError or FileError."""
    if disk.namesake(named_path(path.parent, name)) not in (None, path):
        raise FileExistsError(errno.EEXIST, "Another file has that name")
    disk.replace(path, _text_with_name(path, name))
    note_read(app, disk.rename(path, named_path(path.parent, name)))


def secret_armies(vault: Path | None) -> Iterator[CatalogEntry[StoredArmy]]:
    for path in files_in(vault) if vault else ():
        try:
            yield CatalogEntry(path, True, open_army(path))
        except FileError as error:
            yield CatalogEntry(path, True, error)


def reveal_secret_armies(app: App, vaults: Path) -> None:
    """Moves both sides' secret armies among the player's own, where they replace none."""

    def move_all() -> None:
        for path in (path for side in Side for path in files_in(vaults / side)):
            wanted = Folder.ARMIES.path / path.name
            if disk.fingerprint(wanted) != disk.fingerprint(path):
                free, content = disk.unused_path(wanted), path.read_bytes()
                with suppress(FileError):
                    content = content if free == wanted else _text_with_name(path, typed_name(free)).encode()
                disk.create(free, content)
            path.unlink()
        for folder in (*(vaults / side for side in Side), vaults):
            with suppress(OSError):
                folder.rmdir()

    try_or_inform(app, f"The saved armies are still in {vaults.parent.name}/{vaults.name}", move_all)


def _text_with_name(path: Path, name: str) -> str:
    army = open_army(path)
    try:
        return amended(read_text(path), {}, {"name": name})
    except yaml.YAMLError:
        return replace(army, name=name).text()
