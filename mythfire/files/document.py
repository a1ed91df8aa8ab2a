"""An open file, as nodes that can be blamed by line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from mythfire.files import limits
from mythfire.files.faults import Fault, FileError, NewerReleaseError
from mythfire.files.folders import Shelf, home
from mythfire.files.parsing import Blank, LinedDict, LinedList, Value, parse
from mythfire.files.syntax import wrapping_fault
from mythfire.files.text import read_text
from mythfire.rules.words import listed, shortened, suggestion

VERSION = 1
"""Of every format."""


class Kind(StrEnum):
    BATTLE = "battle"
    ARMY = "army"
    MAP = "map"
    TILE = "tile"
    TABLES = "tables"
    SETTINGS = "settings"
    MUSTER = "muster"
    LESSON = "lesson"
    PROGRESS = "progress"

    @property
    def header(self) -> str:
        return f"{self} {VERSION}"


SHELVES = {
    Kind.BATTLE: Shelf.SCENARIOS,
    Kind.ARMY: Shelf.ARMIES,
    Kind.MAP: Shelf.MAPS,
    Kind.TILE: Shelf.TILES,
    Kind.TABLES: Shelf.TABLES,
    Kind.LESSON: Shelf.LESSONS,
}


@dataclass(frozen=True)
class Node:
    """A value and where it stands. All nodes of a file add to one list of faults."""

    path: Path
    value: Value
    line: int
    faults: list[Fault]

    def __getitem__(self, key: str | int) -> "Node":
        """A part of this value. One that is absent is blank, and stands on this line."""
        value = self.value
        if isinstance(value, LinedDict) and isinstance(key, str) and key in value:
            return Node(self.path, value[key], value.lines[key], self.faults)
        if isinstance(value, LinedList) and isinstance(key, int) and key < len(value):
            return Node(self.path, value[key], value.lines[key], self.faults)
        return Node(self.path, Blank(), self.line, self.faults)

    def blame(self, cause: str) -> None:
        self.faults.append(Fault(self.path, self.line, cause))
        if len(self.faults) >= limits.FAULTS:
            raise FileError(self.faults)

    def apart(self) -> "Node":
        """This value with a list of faults of its own, so that those found elsewhere do not stop its reading."""
        return replace(self, faults=[])

    def error(self, cause: str) -> FileError:
        """For a fault that leaves nothing more to read."""
        self.blame(cause)
        return FileError(self.faults)

    def stop_if_faulty(self) -> None:
        if self.faults:
            raise FileError(self.faults)

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Notes the faults of a part that cannot be read, so that the other parts' are listed with them."""
        try:
            yield
        except FileError as error:
            self.faults[:] = dict.fromkeys([*self.faults, *error.faults])
            if len(self.faults) >= limits.FAULTS:
                raise FileError(self.faults) from None


def open_document(path: Path, expected: Kind | None = None) -> Node:
    return document_of(path, read_text(path), expected)


def document_of(path: Path, text: str, expected: Kind | None) -> Node:
    value, faults = parse(path, text)
    root = Node(path, value, 1, faults)
    wanted = expected or Kind.BATTLE
    if isinstance(value, Blank):
        raise root.error(f"The file is empty. It should begin with a line like 'mythfire: {wanted.header}'.")
    if not isinstance(value, dict) or "mythfire" not in value:
        if fault := wrapping_fault(path, text):
            raise FileError([fault])
        raise root.error(f"This is not a Mythfire file: it lacks a line like 'mythfire: {wanted.header}'.")
    check_kind(root, expected)
    return root


def check_kind(node: Node, expected: Kind | None) -> None:
    """A map or tables written inside a battle need not say what they are."""
    if expected and node["mythfire"].value and (kind := kind_of(node)) is not expected:
        cause = f"This is the wrong kind of file: it says '{kind}', and '{expected}' is needed."
        raise node["mythfire"].error(cause + where_it_belongs(node.path, kind))


def where_it_belongs(path: Path, kind: Kind) -> str:
    """A sentence to append, if the file is in one of the player's folders and that is the wrong one."""
    right = SHELVES[kind].folder if kind in SHELVES else home()
    sound = {right, Shelf.SAVES.folder, Shelf.AUTOSAVES.folder} if kind is Kind.BATTLE else {right}
    wrong = {shelf.folder for shelf in Shelf} - sound
    return f" It belongs in the folder {right}." if path.parent.resolve() in map(Path.resolve, wrong) else ""


def claimed_kind(path: Path) -> Kind | None:
    """What a file says that it is, however faulty the rest."""
    try:
        found = re.search(
            r"""^[^#\n]*?mythfire["' ]*+:\W*+(\w+)""", read_text(path, up_to_damage=True).lower(), re.MULTILINE
        )
    except FileError:
        return None
    return Kind(found[1]) if found and found[1] in list(Kind) else None


def kind_of(node: Node) -> Kind:
    header = node["mythfire"]
    found = re.fullmatch(r"(\S+)\s+([0-9]{1,9})", str(header.value).strip().lower())
    if not found or int(found[2]) < 1:
        raise header.error(f"'mythfire' needs a kind and a version, as in 'mythfire: {Kind.BATTLE.header}'.")
    if found[1] not in list(Kind):
        hint = suggestion(found[1], Kind) or f" The kinds are {listed(Kind)}."
        raise header.error(f"'{shortened(found[1])}' is no kind of Mythfire file.{hint}")
    if int(found[2]) > VERSION:
        raise newer_release(header, f"{found[1]} format {found[2]}", VERSION)
    return Kind(found[1])


def newer_release(node: Node, what: str, known: int) -> NewerReleaseError:
    node.blame(f"This file is from a newer release ({what}; this one knows up to {known}). Update Mythfire to open it.")
    return NewerReleaseError(node.faults)
