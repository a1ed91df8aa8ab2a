"""Reading a file of any kind, to see whether it is sound."""

from pathlib import Path

from mythfire.files.army_file import read_army
from mythfire.files.battle_file import read_battle
from mythfire.files.document import Kind, kind_of, open_document
from mythfire.files.faults import FileError
from mythfire.files.lesson_file import read_lesson
from mythfire.files.map_file import read_map
from mythfire.files.muster_file import read_muster
from mythfire.files.progress import read_progress
from mythfire.files.settings import read_settings
from mythfire.files.tables_file import read_tables
from mythfire.files.tile_file import read_tile
from mythfire.rules.tables import Tables


def check_file(path: Path, tables: Tables) -> Kind:
    """Raises FileError. `tables` are for the kinds of file that name none."""
    node = open_document(path)
    kind = kind_of(node)
    match kind:
        case Kind.BATTLE:
            battle = read_battle(node)
            if battle.orders and (stop := battle.replay()[1]):
                raise FileError([stop.fault])
        case Kind.ARMY:
            read_army(node, tables)
        case Kind.MAP:
            read_map(node, tables.terrain)
        case Kind.TILE:
            read_tile(node, path.stem, tables.terrain)
        case Kind.TABLES:
            read_tables(node)
        case Kind.SETTINGS:
            read_settings(node)
        case Kind.MUSTER:
            read_muster(node)
        case Kind.LESSON:
            read_lesson(node)
        case Kind.PROGRESS:
            read_progress(node)
    return kind
