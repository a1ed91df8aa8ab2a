"""What would spoil a battle on a board that is legal all the same."""

from collections.abc import Iterator
from typing import NamedTuple

from mythfire.battle.model.board import Board
from mythfire.battle.model.sides import Side
from mythfire.common.words import counted
from mythfire.geometry.hexes import Axial, Hex, around, axial, hex_name
from mythfire.geometry.tile_joining import JoinedTiles, link
from mythfire.geometry.tiles import RIVER

LEAST_ROOM = 10
"""Hexes to stand in that a zone needs: about one for each unit of a 20-point army."""


class MapFlaw(NamedTuple):
    hexes: tuple[Hex, ...]
    """Where to look, sorted."""
    sentence: str


def check_map(board: Board) -> list[MapFlaw]:
    return [*_loose_ends(board), *_cramped_homes(board), *_overlap(board), *_cut_off_zones(board)]


def _loose_ends(board: Board) -> Iterator[MapFlaw]:
    joined = JoinedTiles(board.map.tiles)
    _, loose_roads = joined.links(lambda tile: tile.roads)
    _, loose_rivers = joined.links(lambda tile: tile.rivers)
    roads = [
        end for end in loose_roads if board.hex_at(end[0]) not in board.map.no_roads and not _road_goes_on(board, *end)
    ]
    rivers = [end for end in loose_rivers if not _river_goes_on(board, *end)]
    for way, loose in (("road", roads), ("river", rivers)):
        for step in sorted(link(*end) for end in loose):
            hexes = tuple(place for point in step if (place := board.hex_at(point)) is not None)
            where = " and ".join(map(hex_name, hexes))
            yield MapFlaw(hexes, f"A {way} breaks off between {where}: the next tile does not carry it on.")


def _ahead(last: Axial, goal: Axial) -> set[Axial]:
    """The hex across the seam, and the two on it."""
    return {goal} | set(around(last)).intersection(around(goal))


def _road_goes_on(board: Board, last: Axial, goal: Axial) -> bool:
    return any(link(last, point) in board.road_links for point in _ahead(last, goal))


def _river_goes_on(board: Board, last: Axial, goal: Axial) -> bool:
    """Also if its last hex is painted over, so that it no longer reaches the seam."""
    painted = {axial(place): kind for place, kind in board.map.terrain.items()}
    across = board.hex_at(goal)
    is_met = across is not None and board.terrain[across].name == RIVER
    return is_met or painted.get(last, RIVER) != RIVER or RIVER in map(painted.get, _ahead(last, goal))


def _cramped_homes(board: Board) -> Iterator[MapFlaw]:
    for side in Side:
        zone, edge = board.zones[side], board.edges[side]
        if (room := len(_standing_room(board, zone))) < LEAST_ROOM:
            has = f"room for only {counted(room, 'unit')}" if room else "no room"
            sentence = f"{side.label}'s zone has {has} on the ground; it needs {LEAST_ROOM} hexes to stand in."
            yield MapFlaw(tuple(sorted(zone)), sentence)
        if not _standing_room(board, edge):
            sentence = f"{side.label}'s edge has nowhere to stand, so no replacement could arrive on foot."
            yield MapFlaw(tuple(sorted(edge)), sentence)


def _overlap(board: Board) -> Iterator[MapFlaw]:
    if shared := sorted(board.zones[Side.WEST] & board.zones[Side.EAST]):
        yield MapFlaw(tuple(shared), f"The two zones overlap at {_named(shared)}.")


def _cut_off_zones(board: Board) -> Iterator[MapFlaw]:
    room = {side: _standing_room(board, board.zones[side]) for side in Side}
    if not all(room.values()):
        return
    cut_off = {side: room[side] - _leading_to(board, room[side.enemy]) for side in Side}
    if cut_off == room:
        yield MapFlaw(
            tuple(sorted(room[Side.WEST] | room[Side.EAST])), "There is no way on foot between the two zones."
        )
        return
    for side in Side:
        if hexes := sorted(cut_off[side]):
            sentence = f"In {side.label}'s zone, no way on foot leads from {_named(hexes)} to {side.enemy.label}'s."
            yield MapFlaw(tuple(hexes), sentence)


def _standing_room(board: Board, region: frozenset[Hex]) -> set[Hex]:
    return {place for place in region if board.can_stand(place)}


def _leading_to(board: Board, goal: set[Hex]) -> set[Hex]:
    """Searched backward, because a unit can step off a mountain road where it could not step on (B4)."""
    found, frontier = set(goal), list(goal)
    while frontier:
        end = frontier.pop()
        for start in board.neighbors[end]:
            if start not in found and board.can_stand(start) and board.step_cost(start, end) is not None:
                found.add(start)
                frontier.append(start)
    return found


def _named(hexes: list[Hex]) -> str:
    first, *others = map(hex_name, hexes)
    if len(others) > 1:
        return f"{first} and {len(others)} other hexes"
    return " and ".join((first, *others))
