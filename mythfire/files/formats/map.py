"""The map format, and the terrain and roads that a map or a battle lays over its tiles."""

import re
from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import replace
from itertools import count, pairwise
from pathlib import Path

from pydantic import Field

from mythfire.battle.model.board import Map
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Terrain
from mythfire.common import limits
from mythfire.common.words import listed, shortened
from mythfire.files.errors import Fault, FileError
from mythfire.files.formats.header import claimed_kind, open_document, up_to_date
from mythfire.files.formats.references import files_beside, locate
from mythfire.files.formats.tables import known_name, tables_of_game
from mythfire.files.formats.tile import read_tile, tile_data
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage.folders import Folder, typed_name
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import (
    Author,
    Chains,
    Form,
    Groups,
    HexName,
    Nested,
    Several,
    validated,
    validated_in_part,
)
from mythfire.files.yaml.writing import Data, grouped, without_empty
from mythfire.geometry.hexes import COMPASS, NAMEABLE, Hex, axial, distance, hex_name, row_of
from mythfire.geometry.tile_joining import JoinedTiles, are_connected
from mythfire.geometry.tiles import LaidTile, Tile

_LAID = re.compile(rf"(.*\S)\s+([0-9]{{1,4}})(?:\s+facing\s+({'|'.join(COMPASS)}))?", re.IGNORECASE)


class OverlayForm(Form):
    terrain: Groups[HexName] = Field(default={})
    roads: Chains[list[HexName]] = Field(default=[])


class _HomeForm(Form):
    edge: Several[HexName] = Field(default=[])
    zone: Several[HexName] = Field(default=[])


class _MapForm(OverlayForm):
    mythfire: str = ""
    title: str = ""
    author: Author = ""
    tables: Nested = None
    """The house rules that its terrain comes from."""
    tiles: Several[str] = Field(min_length=1, max_length=limits.TILES)
    sheets: dict[str, Nested] = Field(default={}, max_length=limits.TILES)
    no_roads: Several[HexName] = Field(default=[])
    west: _HomeForm = _HomeForm()
    east: _HomeForm = _HomeForm()


def read_map(node: Node, kinds: Mapping[str, Terrain]) -> Map:
    try:
        return _read_map(node, kinds)
    except FileError as error:
        if not node["tables"].value or not (lacking := tables_of_game(node, None).terrain.keys() - kinds.keys()):
            raise
        cause = f"This map needs the house rules that came with it, for {listed(sorted(lacking))}. Choose those tables."
        raise FileError([Fault(node.path, node["tables"].line, cause)]) from error


def _read_map(node: Node, kinds: Mapping[str, Terrain]) -> Map:
    form = validated_in_part(_MapForm, node)
    try:
        plan = Map(_laid_tiles(form, node.apart(), kinds), form.title)
    except FileError as error:
        raise FileError([*node.faults, *error.faults]) from None
    hexes = frozenset(JoinedTiles(plan.tiles).hexes())
    homes = {Side.WEST: form.west, Side.EAST: form.east}
    for side, home in homes.items():
        check_on_board(home.edge, hexes, node[side]["edge"])
        check_on_board(home.zone, hexes, node[side]["zone"])
    check_on_board(form.no_roads, hexes, node["no_roads"])
    plan = replace(
        overlaid(plan, form, node, kinds),
        no_roads=frozenset(form.no_roads),
        edges={side: frozenset(home.edge) for side, home in homes.items() if home.edge},
        zones={side: frozenset(home.zone) for side, home in homes.items() if home.zone},
    )
    node.stop_if_faulty()
    return plan


def overlaid(plan: Map, form: OverlayForm, node: Node, kinds: Mapping[str, Terrain]) -> Map:
    """Faults what is faulty, and lays the rest."""
    if not form.terrain and not form.roads:
        return plan
    hexes = frozenset(JoinedTiles(plan.tiles).hexes())
    terrain: dict[Hex, str] = {}
    for word, places in form.terrain.items():
        entry = node["terrain"][word]
        check_on_board(places, hexes, entry)
        kind = known_name(word, kinds, "terrain", entry)
        for at, place in enumerate(places):
            if kind and terrain.setdefault(place, kind) != kind:
                entry[at].add_fault(f"{hex_name(place)} is both {terrain[place]} and {kind}.")
    roads = [tuple(road) for at, road in enumerate(form.roads) if _is_sound_road(road, hexes, node["roads"][at])]
    return plan.overlaid(terrain, tuple(roads))


def map_data(plan: Map, *, by_name: Collection[Tile] = ()) -> Data:
    """Holds the whole of every tile, except those that may go `by_name`."""
    sheets: dict[str, Tile] = {}
    # Places cannot be negative, and an even shift of columns keeps their stagger.
    left = min(0, *(laid.place[0] for laid in plan.tiles)) // 2 * 2
    top = min(0, *(row_of((laid.place[0] - left, laid.place[1])) for laid in plan.tiles))
    entries = []
    for laid in plan.tiles:
        names = (laid.tile.name + (f"-{n}" if n > 1 else "") for n in count(1))
        name = next(name for name in names if sheets.setdefault(name, laid.tile) == laid.tile)
        column = laid.place[0] - left
        facing = f" facing {COMPASS[laid.facing]}" if laid.facing else ""
        entries.append(f"{name} {column:02d}{row_of((column, laid.place[1])) - top:02d}{facing}")
    homes = {
        str(side): without_empty(edge=_names(plan.edges.get(side, ())), zone=_names(plan.zones.get(side, ())))
        for side in Side
    }
    return FileKind.MAP.inner_header | without_empty(
        title=plan.title,
        tiles=entries,
        sheets={name: tile_data(tile) for name, tile in sheets.items() if name != tile.name or tile not in by_name},
        terrain=grouped({hex_name(place): kind for place, kind in plan.terrain.items()}),
        roads=[tuple(map(hex_name, road)) for road in plan.roads],
        no_roads=_names(plan.no_roads),
        **homes,
    )


def check_for_hidden_tiles(node: Node) -> None:
    """Faults each tile of a sound map that is taken from the shipped ones, although a namesake lies beside the map."""
    shipped = Folder.TILES.shipped()
    form = validated(_MapForm, node)
    for at, text in enumerate(form.tiles):
        name = found[1].lower() if (found := _LAID.fullmatch(text.strip())) else ""
        if name in shipped and name not in form.sheets:
            for path in files_beside(node, name):
                if claimed_kind(path) is FileKind.TILE:
                    cause = f"'{name}' means the shipped tile, not {path.name} beside this file."
                    node["tiles"][at].add_fault(f"{cause} Write '{path.name}' to use that, or give it another name.")


def _names(places: Iterable[Hex]) -> tuple[str, ...]:
    return tuple(map(hex_name, sorted(places)))


def _laid_tiles(form: _MapForm, node: Node, kinds: Mapping[str, Terrain]) -> tuple[LaidTile, ...]:
    tiles: dict[str | Path, Tile | None] = dict.fromkeys(form.sheets)
    for name in form.sheets:
        with node.collecting():
            sheet = up_to_date(node["sheets"][name].apart(), FileKind.TILE)
            tiles[name] = read_tile(sheet, name, kinds)
    laid: dict[Hex, LaidTile] = {}
    shipped = Folder.TILES.shipped()
    for at, text in enumerate(form.tiles):
        entry = node["tiles"][at]
        if not (found := _LAID.fullmatch(text.strip())):
            entry.add_fault(
                f"'{shortened(text)}' should be a tile and its place, such as 'plain 0101' or 'plain 0101 facing SE'."
                f" The facings are {listed(COMPASS)}."
            )
            continue
        name, place, facing = found[1], Hex(int(found[2])), COMPASS.index((found[3] or "N").upper())
        if place in laid:
            entry.add_fault(f"There is already a tile at {hex_name(place)}.")
        with node.collecting():
            if tile := _tile_named(name, entry, tiles, shipped, kinds):
                laid[place] = LaidTile(tile, axial(place), facing)
    node.stop_if_faulty()
    if not are_connected(laid.values()):
        raise node["tiles"].error("The tiles do not all touch. Every tile must join the others along an edge.")
    if not JoinedTiles(tuple(laid.values())).fits_names:
        raise node["tiles"].error(f"The board would have more than {NAMEABLE} columns or rows (rule B2).")
    return tuple(laid.values())


def _tile_named(
    name: str,
    entry: Node,
    tiles: dict[str | Path, Tile | None],
    shipped: Mapping[str, Path],
    kinds: Mapping[str, Terrain],
) -> Tile | None:
    """Reads each file once, however it is spelled and even if it is faulty, which leaves None in `tiles`."""
    if name.lower() in tiles:
        return tiles[name.lower()]
    # The editor writes shipped tiles by name, so no file that happens to be near may take their place.
    path = shipped.get(name.lower()) or locate(entry, name, FileKind.TILE)
    if (file := path.resolve()) not in tiles:
        tiles[file] = None
        tiles[file] = read_tile(open_document(path, FileKind.TILE), typed_name(path).lower().strip(), kinds)
    return tiles[file]


def check_on_board(places: list[Hex], hexes: Container[Hex], node: Node) -> None:
    for at, place in enumerate(places):
        if place not in hexes:
            node[at].add_fault(f"There is no hex {hex_name(place)} on this board.")


def _is_sound_road(road: list[Hex], hexes: frozenset[Hex], node: Node) -> bool:
    known_faults = len(node.faults)
    check_on_board(road, hexes, node)
    if len(road) < 2:
        node.add_fault("A road needs at least two hexes.")
    for at, (first, second) in enumerate(pairwise(road), start=1):
        if distance(first, second) != 1:
            node[at].add_fault(f"{hex_name(first)} and {hex_name(second)} are not neighbors, so no road joins them.")
    return len(node.faults) == known_faults
