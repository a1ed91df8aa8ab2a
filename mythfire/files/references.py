"""Following a value that is a name, a path, or the thing itself."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from mythfire.files.document import Kind, Node, check_kind, kind_of, open_document
from mythfire.files.faults import FileError, file_error
from mythfire.files.folders import ENDINGS, Shelf
from mythfire.rules.words import listed, shortened, suggestion

_SHELVES = {Kind.MAP: Shelf.MAPS, Kind.TABLES: Shelf.TABLES}


def follow(node: Node, kind: Kind) -> Node:
    node = node.apart()
    if isinstance(node.value, str):
        return open_document(locate(node, node.value, kind, _SHELVES[kind].names()), kind)
    check_kind(node, kind)
    return node


def locate(node: Node, reference: str, kind: Kind, names: Mapping[str, Path]) -> Path:
    """The file that `reference`, written at `node`, stands for: one of `names`, or else a path."""
    reference = reference.strip()
    if reference.lower() in names:
        return names[reference.lower()]
    # A path written on Windows should work everywhere.
    beside = node.path.parent / reference.replace("\\", "/")
    for path in (beside, *(Path(f"{beside}{ending}") for ending in ENDINGS)):
        if is_file(path):
            return path
    hint = suggestion(shortened(reference.lower()), names)
    raise node.error(f"Unknown {kind} '{shortened(reference, 80)}': it is neither a known name nor a file.{hint}")


def is_file(path: Path) -> bool:
    """False also for a name that the system refuses, such as one too long."""
    try:
        return path.is_file()
    except OSError:
        return False


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def find_battle(reference: str | PathLike[str]) -> Path:
    """A path, or else the name of a scenario or of a save."""
    path = Path(reference)
    if is_file(path):
        return path
    names = Shelf.SAVES.names() | Shelf.SCENARIOS.names()
    name = str(reference).strip().lower()
    if name not in names and not path.suffix and path.name == str(reference) and not _is_folder(path):
        scenarios = sorted(Shelf.SCENARIOS.names())
        hint = suggestion(name, names) or (f" The scenarios are {listed(scenarios)}." if scenarios else "")
        raise file_error(path, f"There is no such file, scenario or save.{hint}")
    return names.get(name, path)


def find_tables(reference: str) -> Path:
    """A path, or else the name of the standard tables or of the player's own."""
    if is_file(path := Path(reference)):
        return path
    names, name = Shelf.TABLES.names(), reference.strip().lower()
    if name not in names:
        hint = suggestion(name, names) or f" The names are {listed(sorted(names))}."
        raise file_error(path, f"There is no such file, and no tables have this name.{hint}")
    return names[name]


def is_lesson(path: Path) -> bool:
    try:
        return kind_of(open_document(path)) is Kind.LESSON
    except FileError:
        return False


def find_playable(reference: str) -> Path:
    """Like `find_battle`, but the name may also be a lesson's."""
    return _find(reference, Shelf.LESSONS.names())


def find_drawable(reference: str) -> Path:
    """Like `find_battle`, but the name may also be a map's or a tile's."""
    return _find(reference, Shelf.TILES.names() | Shelf.MAPS.names())


def _find(reference: str, other_names: dict[str, Path]) -> Path:
    names = other_names | Shelf.SAVES.names() | Shelf.SCENARIOS.names()
    name = reference.strip().lower()
    return names[name] if name in names and not is_file(Path(reference)) else find_battle(reference)
