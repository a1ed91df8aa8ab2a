import json

import pygame
import pytest

from mythfire.cli import main
from mythfire.files.storage.folders import Folder
from tests.support import SAMPLES, battle_text, written


def test_list_names_the_shipped_and_the_players_files_and_a_bad_one_hides_none(capsys):
    Folder.MAPS.path.mkdir()
    written(Folder.MAPS.path, "mythfire: map 1\ntitle: Mine\ntiles: [plain 0000]\n", "mine.yaml")
    written(Folder.MAPS.path, "mythfire: map 1\ntiles: [plane 0000]\n", "bad.yaml")
    assert main(["list"]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert "the-ford The Ford 20 points, 7 tiles" in text
    assert "mine Mine 1 tile, your own" in text
    assert "line 2: Unknown tile 'plane'" in text
    assert "The Argonauts" in text
    assert "the-short-war The Short War 4 years" in text
    assert "1-moving Moving and zones of control 2-odds" in text

    assert main(["list", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert list(listed) == ["scenarios", "maps", "armies", "lessons", "campaigns", "theatres", "tables"]
    assert [row["name"] for row in listed["tables"]] == ["standard", "standard-0.1"]
    assert [(row["name"], "error" in row) for row in listed["maps"] if row["own"]] == [("bad", True), ("mine", False)]


@pytest.mark.parametrize("name", ["bridge-town", "river-crossing", "the-ford", "skirmish"])
def test_render_draws_a_tile_a_map_or_a_battle(tmp_path, name):
    assert main(["render", name, "-o", str(tmp_path / "out.png"), "--width", "500"]) == 0
    picture = pygame.image.load(tmp_path / "out.png")
    assert picture.width == 500
    assert sum(pygame.transform.average_color(picture)[:3]) > 200


def test_render_at_draws_the_position_after_that_order(tmp_path):
    def orange_rows(at):
        assert main(["render", str(path), "--at", at, "-o", str(tmp_path / "out.png"), "--width", "600"]) == 0
        picture = pygame.image.load(tmp_path / "out.png")
        field = picture.subsurface((200, 0, 200, picture.height))
        return pygame.mask.from_threshold(field, "#dc8549", (12, 12, 12)).centroid()[1]

    path = written(tmp_path, battle_text("man 1107", "man 2007", orders=["walk man1 1111"]))
    assert orange_rows("1") - orange_rows("0") > 80


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["the-ford", "--at", "3"], "The battle has 0 orders, so there is no order 3."),
        (["the-short-war", "--at", "1"], "The campaign has 0 orders"),
        (["plain", "--at", "0"], "Only a battle or a campaign has orders"),
        ([str(SAMPLES / "tables.yaml")], "Only a tile, a map, a battle or a campaign can be drawn"),
        (["the-ford", "-o", "the-ford.yaml"], "must end in .png"),
    ],
)
def test_render_says_why_not(capsys, monkeypatch, tmp_path, arguments, said):
    monkeypatch.chdir(tmp_path)
    assert main(["render", *arguments]) == 2
    assert said in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
