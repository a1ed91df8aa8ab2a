"""The shipped files, read once for all the tests here."""

from functools import cache

from mythfire.battle.model.board import Board
from mythfire.battle.model.sides import Side
from mythfire.common.shipped import SHIPPED
from mythfire.files.formats.header import open_document
from mythfire.files.formats.map import read_map
from mythfire.files.formats.tables import standard_tables
from mythfire.files.formats.tile import read_tile
from mythfire.files.storage.folders import Folder
from mythfire.geometry.hexes import axial
from mythfire.geometry.tile_joining import link

TERRAIN = standard_tables().terrain
MAPS = Folder.MAPS.shipped()
SCENARIOS = Folder.SCENARIOS.shipped()
ARMIES = sorted((SHIPPED / "scenarios" / "armies").glob("*.yaml"))


@cache
def tiles():
    return tuple(read_tile(open_document(path), name, TERRAIN) for name, path in Folder.TILES.shipped().items())


@cache
def board_of(name):
    return Board(read_map(open_document(MAPS[name]), TERRAIN), TERRAIN)


def is_fair(board):
    """Whether a half turn leaves the ground as it is, and gives each side the other's home."""
    (q1, r1), (q2, r2) = axial(board.hexes[0]), axial(board.hexes[-1])

    def turn(point):
        return q1 + q2 - point[0], r1 + r2 - point[1]

    twin = {place: board.hex_at(turn(axial(place))) for place in board.hexes}
    return (
        all(board.terrain[place] == board.terrain.get(twin[place]) for place in board.hexes)
        and all({link(turn(a), turn(b)) for a, b in links} == links for links in (board.road_links, board.river_links))
        and {twin[place] for place in board.zones[Side.WEST]} == board.zones[Side.EAST]
    )
