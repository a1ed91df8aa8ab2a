"""What the map editor writes: maps, scenarios, and the draft that it keeps between visits."""

from contextlib import suppress
from pathlib import Path

from mythfire.files.battle_text import setup_data
from mythfire.files.document import Kind, open_document
from mythfire.files.faults import FileError
from mythfire.files.folders import Shelf, home
from mythfire.files.map_file import map_data
from mythfire.files.tables_file import standard_tables, tables_data
from mythfire.files.tile_file import read_tile
from mythfire.files.writing import Data, to_yaml
from mythfire.rules.setup import Setup
from mythfire.rules.tiles import Map


def draft_path() -> Path:
    return home() / "editor" / "draft.yaml"


def draft_text(setup: Setup) -> str:
    """A scenario that holds every tile, so that it opens the same whatever happens to their files."""
    return _battle_text(setup, map_data(setup.board.map))


def scenario_text(setup: Setup) -> str:
    """It sets no seed, so every battle has new dice."""
    return _battle_text(setup, _portable(setup.board.map))


def map_text(plan: Map) -> str:
    return to_yaml({"mythfire": Kind.MAP.header} | _portable(plan))


def _battle_text(setup: Setup, plan: Data) -> str:
    house_rules = {} if setup.tables == standard_tables() else {"tables": tables_data(setup.tables)}
    return to_yaml(setup_data(setup) | house_rules | {"map": plan})


def _portable(plan: Map) -> Data:
    """Only shipped tiles go by name, since another machine has no others."""
    files, shipped = Shelf.TILES.shipped(), []
    for name in {laid.tile.name for laid in plan.tiles} & files.keys():
        with suppress(FileError):
            shipped.append(read_tile(open_document(files[name], Kind.TILE), name, standard_tables().terrain))
    return map_data(plan, by_name=shipped)
