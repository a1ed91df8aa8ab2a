"""From the terms that the players chose to a set-up: the tables, and a designed or generated field."""

from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.setup import Player, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.files import catalog
from mythfire.files.catalog import CatalogEntry, LazyCatalog
from mythfire.files.formats.muster import Terms
from mythfire.files.storage.folders import Folder
from mythfire.geometry.tiles import Tile
from mythfire.mapgen.field_shape import SIZES
from mythfire.mapgen.generator import generate_map
from mythfire.play.muster.ways_to_win import to_be_won_by

_TILES_FOR_POINTS = {20: 7, 30: 11, 40: 13, 50: 17, 60: 19, 120: 37}


def suggested_tiles(terms: Terms) -> int:
    return tiles_for(max(terms.west_points, terms.east_points))


def points_for(tiles: int) -> int | None:
    """The largest army that suits a field, unless it is too small for any."""
    return max((points for points, needed in _TILES_FOR_POINTS.items() if needed <= tiles), default=None)


def tiles_for(points: float) -> int:
    """The size of field that suits an army."""
    return next((tiles for most, tiles in _TILES_FOR_POINTS.items() if points <= most), max(SIZES))


class FieldChoices:
    """What there is to fight on under one set of tables."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.maps = LazyCatalog(catalog.maps(self.tables))
        self.has_own_tiles = bool(Folder.TILES.own())
        self._tiles: list[CatalogEntry[Tile]] = []

    def board(self, terms: Terms) -> Board:
        """A designed map that is gone or faulty gives way to a generated field."""
        return Board(self.designed(terms.map) or self._generated(terms), self.tables.terrain)

    def designed(self, key: str) -> Map | None:
        item = self.maps.find(key) if key else None
        return item.content if item and isinstance(item.content, Map) else None

    def why_not_map(self, key: str) -> str:
        if not key or self.designed(key):
            return ""
        return str(item.content).partition("\n")[0] if (item := self.maps.find(key)) else "Its file is gone."

    def setup(self, terms: Terms, board: Board) -> Setup:
        players = {
            Side.WEST: Player(Side.WEST.label, terms.west_points),
            Side.EAST: Player(Side.EAST.label, terms.east_points),
        }
        plain = Setup(
            board=board,
            tables=self.tables,
            players=players,
            units=(),
            title=board.map.title,
            replacements=terms.replacements,
        )
        return to_be_won_by(terms, plain)

    def _generated(self, terms: Terms) -> Map:
        """From the shipped tiles unless the terms say otherwise, so that a field's number means one field anywhere."""
        self._tiles = self._tiles or list(catalog.tiles(self.tables))
        allowed = (item.content for item in self._tiles if terms.own_tiles or not item.is_own)
        return generate_map(
            [tile for tile in allowed if isinstance(tile, Tile)],
            self.tables.terrain,
            theme=terms.theme,
            size=terms.tiles,
            seed=terms.field_seed,
            fair=terms.fair,
        )
