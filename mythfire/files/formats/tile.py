"""The tile format."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Annotated

from pydantic import Field

from mythfire.battle.model.tables import Terrain
from mythfire.common import limits
from mythfire.common.words import shortened
from mythfire.files.formats.tables import known_name
from mythfire.files.formats.versions import FileKind
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.schema import Chains, Form, Groups, Word, validated_in_part
from mythfire.files.yaml.writing import Data, grouped, without_empty
from mythfire.geometry.hexes import Axial, around
from mythfire.geometry.tiles import EXITS, RIVER, SPOTS, Chain, Tile

_CHAIN_POINTS = SPOTS | EXITS
_NAMES = {point: name for name, point in _CHAIN_POINTS.items()}

_ChainNames = Annotated[list[Word], Field(max_length=limits.HEXES_A_CHAIN)]


class _TileForm(Form):
    mythfire: str = ""
    terrain: Groups[Word] = Field(default={})
    roads: Chains[_ChainNames] = Field(default=[], max_length=limits.CHAINS_A_TILE)
    rivers: Chains[_ChainNames] = Field(default=[], max_length=limits.CHAINS_A_TILE)


def read_tile(node: Node, name: str, kinds: Mapping[str, Terrain]) -> Tile:
    form = validated_in_part(_TileForm, node)
    terrain: dict[Axial, str] = {}
    for word, spots in form.terrain.items():
        kind = known_name(word, kinds, "terrain", node["terrain"][word])
        for at, written in enumerate(spots):
            entry = node["terrain"][word][at]
            spot = _spot(written, SPOTS, entry)
            if spot is not None and kind and terrain.setdefault(spot, kind) != kind:
                entry.add_fault(f"{_NAMES[spot]} is both {terrain[spot]} and {kind}.")
    if form.rivers:
        known_name(RIVER, kinds, "terrain", node["rivers"])
    roads = tuple(_chain(chain, node["roads"][at]) for at, chain in enumerate(form.roads))
    rivers = tuple(_chain(chain, node["rivers"][at]) for at, chain in enumerate(form.rivers))
    node.stop_if_faulty()
    return Tile(name, terrain, roads, rivers)


def tile_data(tile: Tile) -> Data:
    return FileKind.TILE.inner_header | without_empty(
        terrain=grouped({_NAMES[spot]: kind for spot, kind in tile.terrain.items()}),
        roads=[tuple(_NAMES[spot] for spot in chain) for chain in tile.roads],
        rivers=[tuple(_NAMES[spot] for spot in chain) for chain in tile.rivers],
    )


def _spot(written: str, known: Mapping[str, Axial], node: Node) -> Axial | None:
    spot = known.get(written.zfill(4) if written.isdigit() else written.upper())
    if spot is None:
        node.add_fault(
            f"'{shortened(written)}' is not a hex of a tile. Whole hexes run from 0003 to 0803 around the center,"
            " 0403; half-hexes are N1, N2, NE1 and so on."
        )
    return spot


def _chain(names: list[str], node: Node) -> Chain:
    found = [_spot(name, _CHAIN_POINTS, node[at]) for at, name in enumerate(names)]
    chain = tuple(spot for spot in found if spot is not None)
    if len(names) < 2:
        node.add_fault("A road or river needs at least two hexes, or a hex and an edge.")
    if len(chain) < len(names):
        return chain
    for at, step in enumerate(pairwise(chain), start=1):
        inner, outer = sorted(step, key=lambda spot: spot in EXITS.values())
        if outer in EXITS.values() and inner != (middle := _middle_of(outer)):
            node[at].add_fault(f"The edge {_NAMES[outer]} is crossed at its middle hex, {_NAMES[middle]}.")
        elif outer not in around(inner):
            node[at].add_fault(f"{_NAMES[step[0]]} and {_NAMES[step[1]]} are not neighbors.")
    return chain


def _middle_of(edge_exit: Axial) -> Axial:
    return edge_exit[0] * 3 // 4, edge_exit[1] * 3 // 4
