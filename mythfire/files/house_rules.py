"""The player's own tables: those that are chosen, how they differ from the standard ones, and saving them."""

from pathlib import Path

from mythfire.battle.model.tables import Tables
from mythfire.battle.text.creature_changes import tables_changes
from mythfire.files.errors import FileError, file_error
from mythfire.files.formats.references import find_tables, is_file
from mythfire.files.formats.tables import OfferedTables, Precedence, open_tables, standard_tables
from mythfire.files.formats.tables_writing import changes_data
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, typed_name
from mythfire.files.yaml.writing import Embedded, to_yaml

STANDARD = "Standard"
_HASH_LETTERS = 8
_GONE = "These house rules are gone. Put them back, or pick others under Tables."


def tables_path(setting: str) -> Path | None:
    """The setting is empty, or holds a name, the name of a file in the player's folder, or a whole path."""
    if setting.strip().lower() in ("", "standard"):
        return None
    path = Folder.TABLES.path / setting
    return path if is_file(path) else next(iter(Folder.TABLES.called(setting)), path)


def setting_for(path: Path) -> str:
    if path.parent.resolve() == Folder.TABLES.path.resolve():
        return path.name
    return next((name for name, each in Folder.TABLES.shipped().items() if each == path), str(path.resolve()))


def chosen_tables(setting: str) -> OfferedTables:
    """Those of the settings. If they cannot be read, that is told when a game would need them."""
    if not (path := tables_path(setting)):
        return OfferedTables(STANDARD, standard_tables(), Precedence.NEW_GAMES)
    try:
        content = open_tables(path) if is_file(path) else file_error(path, _GONE)
    except FileError as error:
        content = error
    return OfferedTables(typed_name(path), content, Precedence.NEW_GAMES)


def tables_asked_for(reference: str | None, precedence: Precedence = Precedence.ALL) -> OfferedTables | None:
    """Those of `--tables`. Raises FileError."""
    if reference is None:
        return None
    path = find_tables(reference)
    return OfferedTables(typed_name(path), open_tables(path), precedence)


def house_rules_words(tables: Tables) -> str:
    """Empty for the standard tables."""
    return tables_changes(standard_tables(), tables)


def house_rules_text(tables: Tables, pictures_in: Path | None = None) -> str:
    """Only what differs from the standard. Given a folder, it writes the pictures there, and may raise OSError."""
    data = changes_data(tables, standard_tables())
    for kind, entry in data.get("creatures", {}).items():
        if pictures_in and isinstance(entry, dict) and isinstance(entry.get("picture"), Embedded):
            entry["picture"] = _kept_in(pictures_in, kind, entry["picture"]).name
    return to_yaml({"mythfire": FileKind.TABLES.header, "extends": "standard"} | data)


def _kept_in(folder: Path, kind: str, picture: Embedded) -> Path:
    """Named after what it holds, so that it never changes the picture of other tables."""
    ending = ".png" if picture.media_type.endswith("png") else ".svg"
    fingerprint = disk.fingerprint_of(picture.content)
    path = folder / f"{kind}-{fingerprint[:_HASH_LETTERS]}{ending}"
    if disk.fingerprint(path) != fingerprint:
        disk.create(path := disk.unused_path(path), picture.content)
    return path
