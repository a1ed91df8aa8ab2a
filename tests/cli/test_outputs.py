"""No command replaces its input, or a file that the user did not name."""

import json
import os
from pathlib import Path

import pytest

from mythfire.cli import main
from mythfire.files.storage.folders import Folder, home
from tests.support import SAMPLES, battle_text, link, tables_with, written

TABLES = (SAMPLES / "tables.yaml").read_text(encoding="utf-8")
MAP = "mythfire: map 1\ntiles: [plain 0000]\n"
DUEL = battle_text("man 1108, giant 1109, giant 1210", "goblin 1111")


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents(folder=Path()):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def render(*arguments):
    return main(["render", *arguments, "--width", "400"])


def save_games(capsys, *arguments):
    assert main(["simulate", *arguments, "--jobs", "1", "--json"]) == 0
    return Path(json.loads(capsys.readouterr().out)["saved_in"])


@pytest.mark.parametrize(
    ("chart", "said"),
    [
        ("t.yaml", "which the chart would replace"),
        ("games/../t.yaml", "which the chart would replace"),
        ("twin.svg", "which the chart would replace"),
        (".", "This is a folder"),
        ("t.yaml/worth.svg", "cannot be written"),
        ("w" * 300 + ".svg", "cannot be written"),
    ],
    ids=["the input", "another spelling", "a hard link", "a folder", "under a file", "too long"],
)
def test_a_chart_is_refused_before_the_first_game(capsys, tmp_path, chart, said):
    os.link(written(tmp_path, TABLES, "t.yaml"), "twin.svg")
    Path("games").mkdir()
    before = contents()
    assert main(["balance", "--tables", "t.yaml", "--chart", chart, "--games", "1000000"]) == 2
    assert said in capsys.readouterr().err
    assert contents() == before


def test_a_picture_does_not_replace_a_file_that_its_battle_reaches(capsys, tmp_path):
    written(tmp_path, TABLES, "tables.png")
    written(tmp_path, battle_text("man 1107", "man 2007", tables="tables.png"))
    assert render("battle.yaml", "-o", "tables.png") == 2
    assert "which the picture would replace" in capsys.readouterr().err
    assert Path("tables.png").read_text(encoding="utf-8") == TABLES


def test_nor_through_a_link(tmp_path):
    link(Path("out.png"), written(tmp_path, MAP, "troy.yaml"))
    assert render("troy.yaml", "-o", "out.png") == 2
    assert Path("troy.yaml").read_text() == MAP


def test_a_picture_that_was_given_no_name_takes_an_unused_one(capsys, tmp_path):
    written(tmp_path, MAP, "troy.yaml")
    Path("Troy.PNG").write_bytes(b"a holiday")
    assert render("troy.yaml") == 0
    assert capsys.readouterr().out == "troy 2.png\n"
    assert Path("Troy.PNG").read_bytes() == b"a holiday"
    assert Path("troy 2.png").read_bytes().startswith(b"\x89PNG")


def test_a_named_picture_sends_the_old_one_to_the_trash():
    Path("out.png").write_bytes(b"a holiday")
    assert render("plain", "-o", "out.png") == 0
    assert Path("out.png").read_bytes().startswith(b"\x89PNG")
    assert list(contents(home() / "trash").values()) == [b"a holiday"]


def test_a_tilde_is_the_home_folder(monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "me"))
    assert render("plain", "--output=~/out.png") == 0
    assert list(contents()) == [Path("me/out.png")]


def test_a_second_run_neither_replaces_nor_joins_the_first(capsys, tmp_path):
    written(tmp_path, DUEL)
    assert save_games(capsys, "battle.yaml", "--games", "2", "--save", "out") == Path("out")
    first = contents(Path("out"))
    assert save_games(capsys, "battle.yaml", "--games", "10", "--save", "out") == Path("out/run 2")
    assert save_games(capsys, "out/game-1.yaml", "--games", "1", "--save", "out") == Path("out/run 3")
    assert {path: text for path, text in contents().items() if path.parent == Path("out")} == first
    assert [len(contents(Path("out", run))) for run in ("run 2", "run 3")] == [10, 1]


def test_games_may_be_saved_beside_other_files(capsys, tmp_path):
    written(tmp_path, DUEL)
    assert save_games(capsys, "battle.yaml", "--games", "1", "--save", ".") == Path()
    assert sorted(contents()) == [Path("battle.yaml"), Path("game-1.yaml")]


def test_render_reads_a_battle_under_the_tables_that_it_is_given_by_path_or_by_name(capsys, tmp_path):
    man = tables_with()["creatures"]["man"]
    Folder.TABLES.path.mkdir()
    house = written(Folder.TABLES.path, json.dumps(tables_with(creatures={"gorgon": man})), "house-rules.yaml")
    for own in ({}, {"tables": None}):
        written(tmp_path, battle_text("gorgon 1107", "man 2007", **own))
        assert render("battle.yaml") == 2
        assert [render("battle.yaml", "--tables", tables) for tables in (str(house), "House-Rules")] == [0, 0]
    assert render("the-ford", "--tables", "") == 2


def test_wildcards_that_no_shell_expanded_are_expanded(capsys, tmp_path):
    Path("[old]").mkdir()
    for name in ("b.yaml", "a.yaml"):
        written(tmp_path / "[old]", DUEL, name)
    assert main(["check", "[old]/*.yaml"]) == 0
    assert capsys.readouterr().out.splitlines() == [f"{Path('[old]', name)}.yaml: ok (battle)" for name in "ab"]
    assert main(["run", "[old]/?.yaml", "--json"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 2
    assert main(["check", "*.yml"]) == 1
