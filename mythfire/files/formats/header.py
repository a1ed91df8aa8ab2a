"""The first line of every file, which gives its kind and version, and opening a file by it."""

import re
from pathlib import Path

from mythfire.common.words import listed, shortened, suggestion
from mythfire.files.errors import FileError, NewerReleaseError
from mythfire.files.formats.versions import FileKind, migrated
from mythfire.files.storage.folders import Folder, home
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.parsing import Blank, parse
from mythfire.files.yaml.syntax_errors import wrapping_fault
from mythfire.files.yaml.text import read_text

FOLDERS = {
    FileKind.BATTLE: Folder.SCENARIOS,
    FileKind.ARMY: Folder.ARMIES,
    FileKind.MAP: Folder.MAPS,
    FileKind.TILE: Folder.TILES,
    FileKind.TABLES: Folder.TABLES,
    FileKind.LESSON: Folder.LESSONS,
    FileKind.CAMPAIGN: Folder.CAMPAIGNS,
    FileKind.THEATRE: Folder.THEATRES,
}
_KINDS = {kind.value: kind for kind in FileKind} | {"theater": FileKind.THEATRE}
_SAVED_IN = {FileKind.BATTLE: (Folder.SAVES, Folder.AUTOSAVES), FileKind.CAMPAIGN: (Folder.SAVES, Folder.WARS)}


def open_document(path: Path, expected: FileKind | None = None) -> Node:
    return document_of(path, read_text(path), expected)


def document_of(path: Path, text: str, expected: FileKind | None) -> Node:
    value, faults = parse(path, text)
    root = Node(path, value, 1, faults)
    wanted = expected or FileKind.BATTLE
    if isinstance(value, Blank):
        raise root.error(f"The file is empty. It should begin with a line like 'mythfire: {wanted.header}'.")
    if not isinstance(value, dict) or "mythfire" not in value:
        if fault := wrapping_fault(path, text):
            raise FileError([fault])
        raise root.error(f"This is not a Mythfire file: it lacks a line like 'mythfire: {wanted.header}'.")
    return up_to_date(root, expected or kind_of(root))


def up_to_date(node: Node, expected: FileKind) -> Node:
    """Migrated to its format's newest version. A map or tables written inside a battle need not say what they are."""
    kind, version = _header_of(node) if node["mythfire"].value else (expected, 1)
    if kind is not expected:
        cause = f"This is the wrong kind of file: it says '{kind}', and '{expected}' is needed."
        raise node["mythfire"].error(cause + where_it_belongs(node.path, kind))
    return migrated(node, kind, version)


def where_it_belongs(path: Path, kind: FileKind) -> str:
    """A sentence to append, if the file is in one of the player's folders and that is the wrong one."""
    right = FOLDERS[kind].path if kind in FOLDERS else home()
    sound = {right, *(folder.path for folder in _SAVED_IN.get(kind, ()))}
    wrong = {folder.path for folder in Folder} - sound
    return f" It belongs in the folder {right}." if path.parent.resolve() in map(Path.resolve, wrong) else ""


def claimed_kind(path: Path) -> FileKind | None:
    """What a file says that it is, however faulty the rest."""
    try:
        found = re.search(
            r"""^[^#\n]*?mythfire["' ]*+:\W*+(\w+)""", read_text(path, up_to_damage=True).lower(), re.MULTILINE
        )
    except FileError:
        return None
    return _KINDS.get(found[1]) if found else None


def author_of(node: Node) -> str:
    """Of a file that has been read without a fault."""
    return " ".join(str(node["author"].value).split())


def author_in(path: Path) -> str:
    try:
        return author_of(open_document(path))
    except FileError:
        return ""


def kind_of(node: Node) -> FileKind:
    return _header_of(node)[0]


def _header_of(node: Node) -> tuple[FileKind, int]:
    header = node["mythfire"]
    found = re.fullmatch(r"(\S+)\s+([0-9]{1,9})", str(header.value).strip().lower())
    if not found or int(found[2]) < 1:
        raise header.error(f"'mythfire' needs a kind and a version, as in 'mythfire: {FileKind.BATTLE.header}'.")
    if found[1] not in _KINDS:
        hint = suggestion(found[1], FileKind) or f" The kinds are {listed(FileKind)}."
        raise header.error(f"'{shortened(found[1])}' is no kind of Mythfire file.{hint}")
    kind, version = _KINDS[found[1]], int(found[2])
    if version > kind.version:
        raise _newer_release(header, f"{kind} format {found[2]}", kind.version)
    return kind, version


def check_rules_are_known(node: Node, what: str, known: int) -> None:
    """Before all else, since newer rules may bring keys that would be taken for faults."""
    version = str(node.value).strip()
    if version.isascii() and version.isdigit() and int(version[:9]) > known:
        raise _newer_release(node, f"{what} {version[:9]}", known)


def _newer_release(node: Node, what: str, known: int) -> NewerReleaseError:
    node.add_fault(
        f"This file is from a newer release ({what}; this one knows up to {known}). Update Mythfire to open it."
    )
    return NewerReleaseError(node.faults)
