"""What there is to print in a file."""

from pathlib import Path

from mythfire.battle.model.board import Board
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.files.formats.battle import open_battle
from mythfire.files.formats.header import author_of, kind_of, open_document
from mythfire.files.formats.map import read_map
from mythfire.files.formats.tables import OfferedTables, standard_tables
from mythfire.files.formats.versions import FileKind
from mythfire.files.games import open_under
from mythfire.files.storage.folders import typed_name
from mythfire.printing.job import PrintJob


def open_printable(path: Path, offered: OfferedTables | None) -> PrintJob:
    """A battle as it begins, or a map as one whose armies are yet to be bought. Raises FileError."""
    node = open_document(path)
    kind = kind_of(node)
    if kind is FileKind.MAP:
        tables = offered.tables if offered else standard_tables()
        plan = read_map(node, tables.terrain)
        setup = Setup(Board(plan, tables.terrain), tables, {side: Player(side.label) for side in Side}, (), plan.title)
    elif kind is FileKind.BATTLE:
        setup = open_under(offered, open_battle, path).setup
    else:
        raise node["mythfire"].error(f"Only a scenario, a battle or a map can be printed, and this says '{kind}'.")
    return PrintJob(setup, typed_name(path), author_of(node))
