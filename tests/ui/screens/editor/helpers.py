"""Working the map editor with the mouse and the keys."""

from dataclasses import replace

import pygame

from mythfire.battle.model.board import Map
from mythfire.battle.model.sides import Side
from mythfire.files.formats.battle.unit_list import unit_entries
from mythfire.files.formats.draft import draft_text, drafts_folder
from mythfire.files.formats.tables import standard_tables
from mythfire.files.storage import disk
from mythfire.geometry.tiles import LaidTile, Tile
from mythfire.mapgen.editing.draft import Draft, DraftMap
from mythfire.ui.screens.editor.screen import EditorScreen

POND = "mythfire: tile 1\nterrain: {lake: [0403]}\n"
OWN_HOMES = """mythfire: map 1
title: Homestead
tiles: [plain 0000, plain 0100]
west: {edge: [0003], zone: [0003, 0102, 0103]}
"""


def draft_path():
    return drafts_folder() / "draft.yaml"


def enter(player):
    """With no draft kept, on seven blank tiles whose center is hex 1110."""
    player.app.push(EditorScreen(player.app))
    player.frame()
    return player


def enter_with_tiles(player, places):
    plan = Map(tuple(LaidTile(Tile("plain"), place) for place in places))
    disk.overwrite(draft_path(), draft_text(Draft(DraftMap(plan, standard_tables())).setup))
    return enter(player)


def draft(player):
    return player.screen.workspace.draft


def terrain(player, *places):
    return [draft(player).board.terrain[place].name for place in places]


def units(player, side=Side.WEST):
    return unit_entries(draft(player).units, side)


def tiles(player):
    return {laid.place: (laid.tile.name, laid.facing) for laid in draft(player).plan.tiles}


def click_tile(player, place, button=pygame.BUTTON_LEFT):
    """Pans to the place first, if it is out of view."""
    view = player.screen.board
    if not view.camera.area.inflate(-20, -150).collidepoint(view.tile_spot(place)):
        middle = pygame.Vector2(view.camera.area.center)
        player.drag(middle, 2 * middle - view.tile_spot(place), pygame.BUTTON_RIGHT)
    player.click_at(view.tile_spot(place), button)


def stroke(player, *places):
    player.post(pygame.MOUSEBUTTONDOWN, pos=player.pixel(player.spot(places[0])), button=pygame.BUTTON_LEFT)
    for place in places[1:]:
        player.post(pygame.MOUSEMOTION, pos=player.pixel(player.spot(place)))
    player.post(pygame.MOUSEBUTTONUP, pos=player.pixel(player.spot(places[-1])), button=pygame.BUTTON_LEFT)
    player.frame()


def paint(player, kind, *places):
    player.press("2")
    player.click(f"Paint {kind}")
    stroke(player, *places)


def place_unit(player, name, place, side="West"):
    player.press("4")
    player.click(f"Side: {side}")
    player.click(f"Creature: {name}")
    player.click_hex(place)


def start_from(player, tab, title):
    player.press("O")
    player.click(f"From: {tab}")
    for _ in range(100):
        if player.has(f"Start: {title}"):
            break
        player.frame()
    player.click(f"Start: {title}")


def save(player, kind, name):
    player.press("Ctrl+S")
    player.click(f"As: {kind}")
    player.type(name)
    player.press("Enter")


def substance(setup):
    """All but where the tiles lie on the table, which a file does not keep."""
    board = setup.board
    return board.terrain, board.road_links, board.river_links, board.edges, board.zones, replace(setup, board=None)
