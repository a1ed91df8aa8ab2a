"""Which file a name or a path stands for."""

import pytest

import mythfire
from mythfire.cli import main
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.storage.folders import Folder
from tests.files.reading import faults, sample
from tests.support import battle, battle_text, written

HILL = "mythfire: tile 1\nterrain: {hills: [0403]}\n"


def shelved(shelf, text, name):
    shelf.path.mkdir(parents=True, exist_ok=True)
    return written(shelf.path, text, name)


def plan(title, tile="plain"):
    return f"mythfire: map 1\ntitle: {title}\ntiles: [{tile} 0000]\n"


def scenario(folder, file="battle.yaml", **keys):
    return written(folder, battle_text("man 0400", "man 0403", **{"map": {"tiles": "plain 0000"}} | keys), file)


@pytest.mark.parametrize("file", ["house-rules.yaml", "House-Rules.YML", "house-rules.txt"])
def test_tables_beside_a_scenario_come_before_the_players_own(tmp_path, file):
    shelved(Folder.TABLES, sample("tables"), "house-rules.yaml")
    written(tmp_path, sample("tables", "rough: {cost: 2}", "rough: {cost: 9}"), file)
    assert open_battle(scenario(tmp_path, tables="house-rules")).setup.tables.terrain["rough"].cost == 9


@pytest.mark.parametrize("name", ["ford", "troy"])
def test_a_map_beside_a_scenario_comes_before_any_other(tmp_path, name):
    shelved(Folder.MAPS, plan("Mine"), f"{name}.yaml")
    written(tmp_path, plan("Sent"), f"{name}.yaml")
    assert open_battle(scenario(tmp_path, map=name)).setup.board.map.title == "Sent"


def test_a_tile_beside_a_map_comes_before_the_players_own(tmp_path):
    shelved(Folder.TILES, "mythfire: tile 1\n", "knoll.yaml")
    written(tmp_path, HILL, "knoll.yaml")
    assert open_battle(scenario(tmp_path, map={"tiles": "knoll 0000"})).setup.board.terrain[403].name == "hills"


def test_a_shipped_tile_keeps_its_name_and_check_tells_of_the_one_that_it_hides(tmp_path):
    written(tmp_path, HILL, "plain.yaml")
    assert open_battle(scenario(tmp_path)).setup.board.terrain[403].name == "clear"
    [(line, told)] = faults(written(tmp_path, plan("Mine"), "mine.yaml"))
    assert (line, "Write 'plain.yaml'" in told) == (3, True)


def test_neither_the_scenario_itself_nor_notes_are_taken_for_its_map(tmp_path):
    shelved(Folder.MAPS, plan("Mine"), "ford.yaml")
    written(tmp_path, "Some notes", "ford.txt")
    assert open_battle(scenario(tmp_path, "ford.yaml", map="ford")).setup.board.map.title == "Mine"


@pytest.mark.parametrize("text", [plan("[Sent"), "tiles: [plain 0000]"])
def test_a_faulty_file_beside_a_scenario_does_not_give_way_to_the_players_own(tmp_path, text):
    shelved(Folder.MAPS, plan("Mine"), "ford.yaml")
    sent = written(tmp_path, text, "ford.yaml")
    with pytest.raises(mythfire.FileError) as error:
        open_battle(scenario(tmp_path, map="ford"))
    assert error.value.faults[0].path == sent


def test_a_missing_file_does_not_give_way_to_the_players_own(tmp_path):
    shelved(Folder.MAPS, plan("Mine"), "ford.yaml")
    assert "Unknown map" in faults(scenario(tmp_path, map="ford.yaml"))[0][1]


def test_files_that_differ_only_by_their_endings_do_not_hide_each_other(tmp_path):
    for ending in ("yaml", "txt"):
        shelved(Folder.MAPS, plan(ending), f"ford.{ending}")
        shelved(Folder.SAVES, sample("save"), f"mine.{ending}")
    assert "could be ford.txt or ford.yaml" in faults(scenario(tmp_path, map="ford"))[0][1]
    with pytest.raises(mythfire.FileError, match=r"could be mine\.txt or mine\.yaml"):
        mythfire.load("mine")


def test_letter_case_decides_between_files_that_differ_by_it(tmp_path):
    for name, ending in (("ford", "yaml"), ("Ford", "yml")):
        shelved(Folder.MAPS, plan(name), f"{name}.{ending}")
    for name in ("ford", "Ford"):
        assert open_battle(scenario(tmp_path, map=name)).setup.board.map.title == name


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    written(tmp_path, plan("Mine"), "mine.yaml")
    written(tmp_path, sample("tables"), "rules.yaml")
    scenario(tmp_path, map="~/mine.yaml")
    assert "man1" in mythfire.load("~/battle.yaml").state()["units"]
    assert main(["check", "~/battle.yaml", "--tables", "~/rules.yaml"]) == 0


def test_check_takes_names():
    shelved(Folder.TABLES, sample("tables"), "house-rules.yaml")
    assert main(["check", "the-ford", "troy", "house-rules", "--tables", "house-rules"]) == 0


@pytest.mark.parametrize(
    ("name", "wrong", "right"),
    [
        ("plain", Folder.SCENARIOS, Folder.MAPS),
        ("army", Folder.MAPS, Folder.ARMIES),
        ("save", Folder.ARMIES, Folder.SCENARIOS),
    ],
)
def test_a_file_in_the_wrong_folder_is_told_the_right_one(capsys, name, wrong, right):
    shelved(wrong, sample(name), "stray.yaml")
    main(["list"])
    assert f"It belongs in the folder {right.path}." in capsys.readouterr().out


def test_a_name_in_the_wrong_folder_is_found_out(tmp_path):
    shelved(Folder.SCENARIOS, plan("Mine"), "ford.yaml")
    assert f"belongs in the folder {Folder.MAPS.path}." in faults(scenario(tmp_path, map="ford"))[0][1]


def test_the_tables_of_the_first_release_go_by_name():
    def score_for_a_hydra(tables):
        game = battle(
            "giant 1110", "hydra 1111, man 1120", tables=tables, orders=["end", "attack hydra1 with giant1 rolls 6"]
        )
        return game.state()["score"]["west"]

    assert score_for_a_hydra("standard-0.1") == 2 < score_for_a_hydra("standard")
