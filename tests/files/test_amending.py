"""Changing a file's values, and nothing else of it."""

from dataclasses import replace
from random import Random

import pytest

from mythfire.battle.model.sides import Side
from mythfire.files.formats.draft import text_to_save
from mythfire.files.house_rules import chosen_tables
from mythfire.files.storage.folders import Folder
from mythfire.files.yaml.amending import amended
from mythfire.geometry.tiles import LaidTile, Tile
from mythfire.mapgen.editing import terrain_edits, tile_edits, unit_edits
from mythfire.mapgen.editing.draft import Edit
from mythfire.ui.screens.editor import gallery
from tests.support import written


@pytest.mark.parametrize(
    ("text", "before", "after", "wanted"),
    [
        ("a: 0200  # x\nB: one # y", {"b": "one"}, {"b": "two"}, "a: 0200  # x\nb: two # y\n"),
        ("a: 1 # x\nc: 3\n", {"a": 1}, {"a": 1, "b": 2}, "a: 1 # x\nb: 2\nc: 3\n"),
        ("a: 1\nb: 2 # x\nc: 3\n", {"a": 1, "b": 2}, {}, "# x\nc: 3\n"),
        ("a: {b: 1, c: 0200}\n", {"a": {"b": 1}}, {"a": {}}, "a: {c: 0200}\n"),
        ("a: {c: 0200, b: 1}\n", {"a": {"b": 1}}, {"a": {"d": ["x, y"]}}, "a: {c: 0200, d: ['x, y']}\n"),
        ("name: Λ #2 host  # x\n", {}, {"name": "Watch"}, "name: Watch  # x\n"),
        ("a: {}\n", {"a": {}}, {"a": {"b": 1}}, "a: {b: 1}\n"),
        ("a: |\n  # Λ\n  two\n\n# x\nb: 1\n", {"a": "?"}, {"a": "new"}, "a: new\n\n# x\nb: 1\n"),
        ("a: [p, # x\n  q]\n", {"a": ["p", "q"]}, {"a": ["p"]}, "a: [p]\n# x\n"),
        (
            "a:\n- P  1 # x\n# y\n- q # z\n- r\nb: 1\n",
            {"a": ["p 1", "q", "r"]},
            {"a": ["o", "p 1", "s", "t", "u"]},
            "a:\n- o\n- P  1 # x\n# y\n- s # z\n- t\n- u\nb: 1\n",
        ),
        ("a:\n  - p\n  - q\n", {"a": ["p", "q"]}, {"a": ["q"]}, "a:\n  - q\n"),
    ],
)
def test_only_what_differs_is_touched(text, before, after, wanted):
    assert amended(text, before, after) == wanted


SPELLINGS = {
    "linked": "map: open-plain # two\nterrain: {woods: [0808]}\nwest: {units: [hero 0910]} # three\neast:\n",
    "inline": "map:\n  tiles: # two\n  - plain 0000\n  - plain 0100 # three\n  west: {edge: [0003]}\nwest:\neast: {}\n",
    "aliases": "map: open-plain # two\nwest: &same {points: 30} # three\neast: *same\n",
    "riders": "map: open-plain\nwest:\n  units:\n    - centaur 0910 # two\n"
    "    - Man 0911\n    - man on centaur1\neast: # three\n",
}


def edited(draft, chance):
    place, side = chance.choice(draft.board.hexes), chance.choice(list(Side))
    man = unit_edits.recruit(draft.draft_map.tables.creatures["man"], side, place, flying=False)
    edits = [
        lambda: terrain_edits.paint(
            draft, [place, *list(draft.plan.terrain)[:1]], chance.choice(["woods", "hills", None])
        ),
        lambda: terrain_edits.draw_road(draft, [place, draft.board.neighbors[place][0]]),
        lambda: tile_edits.lay(draft, LaidTile(Tile("own", {(0, 0): "lake"}), min(tile_edits.free_places(draft)))),
        lambda: unit_edits.add(draft, man),
        lambda: draft.units and unit_edits.remove(draft, chance.choice(draft.units)),
        lambda: Edit(replace(draft, title="Λ: #2, 'x'", briefing="Long words. " * 20 + "\nEnd", first=side)),
        lambda: Edit(replace(draft, players={**draft.players, side: replace(draft.players[side], points=50)})),
    ]
    outcome = chance.choice(edits)()
    return outcome.draft if isinstance(outcome, Edit) else draft


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_any_edits_keep_a_scenarios_comments_and_seed(spelling, tmp_path):
    text = f"# one\nmythfire: battle 1\nseed: 7\n{SPELLINGS[spelling]}"
    opened, origin = gallery._opened(Folder.SCENARIOS, written(tmp_path, text), chosen_tables(""))
    assert text_to_save(Folder.SCENARIOS, opened.setup, origin) == (text, "")
    chance, draft = Random(1), opened
    for step in range(15):
        draft = edited(draft if step % 5 else opened, chance)
        saved, loss = text_to_save(Folder.SCENARIOS, draft.setup, origin)
        assert not loss
        assert all(words in saved for words in ("# one", "# two", "# three", "seed: "))
        again = gallery._opened(Folder.SCENARIOS, written(tmp_path, saved), chosen_tables(""))[0]
        assert (again.board.terrain, again.board.road_links) == (draft.board.terrain, draft.board.road_links)
        assert replace(again.setup, board=None) == replace(draft.setup, board=None)
