"""Following a value that is a name, a path, or the thing itself."""

from os import PathLike
from pathlib import Path, PureWindowsPath

from mythfire.common.words import listed, one_line, shortened, suggestion
from mythfire.files.errors import FileError, file_error
from mythfire.files.formats.header import FOLDERS, claimed_kind, kind_of, open_document, up_to_date, where_it_belongs
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage.folders import Folder, expanded, files_called
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.syntax_errors import BACKSLASH

_BATTLES = (Folder.SCENARIOS, Folder.CAMPAIGNS, Folder.SAVES)


def follow(node: Node, kind: FileKind) -> Node:
    node = node.apart()
    if isinstance(node.value, str):
        return open_document(locate(node, node.value, kind), kind)
    return up_to_date(node, kind)


def locate(node: Node, reference: str, kind: FileKind) -> Path:
    """The file that `reference`, written at `node`, stands for: one beside it, a shipped one, or the player's own."""
    name, folder = reference.strip(), FOLDERS[kind]
    beside = {path: claimed_kind(path) for path in files_beside(node, name)}
    # A scenario may have the name of its map, and anyone's notes may.
    found = [path for path in beside if beside[path] is kind]
    if not found and name.lower() not in folder.shipped():
        found = [path for path in beside if not beside[path] and path.suffix.lower() != ".txt"]
    found = found or folder.called(name) or list(beside)
    if len(found) > 1:
        raise node.error(_ambiguous(name, found))
    if found:
        return found[0]
    if any(letter < " " or letter in "\x85\xa0\u2028\u2029" for letter in reference):
        raise node.error(f"Unknown {kind} '{shortened(reference, 80)}'. {BACKSLASH}")
    hint = _in_another_folder(name) or suggestion(shortened(name.lower()), folder.names())
    if (written := PureWindowsPath(name)).anchor and written.name:
        hint = (
            f" If that path is another computer's, put the file beside this one and write '{shortened(written.name)}'."
        )
    raise node.error(f"Unknown {kind} '{shortened(name, 80)}': it is neither a known name nor a file.{hint}")


def files_beside(node: Node, reference: str) -> list[Path]:
    """The files that `reference` may mean as a path from the file of `node`."""
    # A path written on Windows should work everywhere, so neither its slashes nor its file's letter case matter.
    path = node.path.parent / expanded(reference.replace("\\", "/"))
    exact = [path] if is_file(path) else []
    if exact and path.suffix:
        return exact
    return exact + [each for each in files_called(path.parent, path.name) if is_file(each)]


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
    """A path, or else the name of a scenario, a campaign or a save."""
    return _find(reference, *_BATTLES)


def find_playable(reference: str) -> Path:
    """Like `find_battle`, but the name may also be a lesson's."""
    return _find(reference, *_BATTLES, Folder.LESSONS)


def find_drawable(reference: str) -> Path:
    """Like `find_battle`, but the name may also be a map's or a tile's."""
    return _find(reference, *_BATTLES, Folder.MAPS, Folder.TILES)


def find_any(reference: str | PathLike[str]) -> Path:
    """A path, or else the name of a file of any kind."""
    parts = Folder.ARMIES, Folder.MAPS, Folder.TILES, Folder.TABLES, Folder.THEATRES
    return _find(reference, *_BATTLES, Folder.LESSONS, *parts)


def find_tables(reference: str) -> Path:
    """A path, or else the name of the standard tables or of the player's own."""
    return _find(reference, Folder.TABLES)


def is_lesson(path: Path) -> bool:
    try:
        return kind_of(open_document(path)) is FileKind.LESSON
    except FileError:
        return False


def _find(reference: str | PathLike[str], *folders: Folder) -> Path:
    """A name is looked for folder by folder. A path that leads nowhere is left for its reader to explain."""
    path, name = expanded(reference), str(reference).strip()
    if is_file(path):
        return path
    for folder in folders:
        if len(found := folder.called(name)) > 1:
            raise file_error(path, _ambiguous(name, found))
        if found:
            return found[0]
    if path.suffix or path.name != str(reference) or _is_folder(path):
        return path
    hint = _in_another_folder(name) or suggestion(name.lower(), {each for folder in folders for each in folder.names()})
    hint = hint or "".join(map(_names_in, folders[:2]))
    what = "file or tables" if folders[0] is Folder.TABLES else "file, scenario or save"
    raise file_error(path, f"There is no such {what}.{hint}")


def _names_in(folder: Folder) -> str:
    """A sentence to append."""
    names = sorted(folder.names())
    return f" The {folder.name.lower()} are {listed(names)}." if names else ""


def _ambiguous(name: str, paths: list[Path]) -> str:
    files = one_line(listed((path.name for path in paths), "or"))
    return f"'{shortened(name)}' could be {files}, in {paths[0].parent}. Rename one of them."


def _in_another_folder(name: str) -> str:
    """A sentence to append, if the player has a file of that name in the wrong folder."""
    for folder in Folder:
        for path in files_called(folder.path, name):
            if (kind := claimed_kind(path)) and (where := where_it_belongs(path, kind)):
                return f" {one_line(str(path))} is in the wrong place.{where}"
    return ""
