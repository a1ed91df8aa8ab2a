import shutil

import pytest

from mythfire.cli import main
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.storage.folders import Folder, files_in, home
from tests.support import SAMPLES, own_scenario, written


def exported(source, folder):
    path = folder / "gift.yaml"
    assert main(["export", str(source), "-o", str(path), "--author", "Anna"]) == 0
    return path


def names_in(folder):
    return [path.stem for path in files_in(folder.path)]


def on_screen(player):
    return type(player.screen).__name__


@pytest.mark.parametrize(
    ("sample", "folder", "screen"),
    [
        ("commented", Folder.SAVES, "ReplayScreen"),
        ("map", Folder.MAPS, "BuilderScreen"),
        ("house-rules", Folder.TABLES, "TitleScreen"),
    ],
)
def test_a_friends_file_is_shown_filed_once_and_open_in_one_click(open_game, tmp_path, sample, folder, screen):
    player, gift = open_game((1024, 640), east="easy"), exported(SAMPLES / f"{sample}.yaml", tmp_path)
    player.drop_to_look(gift)
    assert ("by Anna" in player.text, "Filed" in player.text, player.layout_faults()) == (True, True, [])
    player.press("Esc")
    player.drop_to_look(gift)
    assert ("You have it already" in player.text, len(names_in(folder))) == (True, 1)
    player.press("Enter")
    assert on_screen(player) == screen


def test_a_campaign_is_filed_as_one_and_begins(player, tmp_path):
    player.drop(exported(SAMPLES / "campaign.yaml", tmp_path))
    assert (on_screen(player), len(names_in(Folder.CAMPAIGNS))) == ("WarScreen", 1)


def test_a_scenario_whose_parts_lie_beside_it_is_made_whole(player, tmp_path):
    player.drop_to_look(own_scenario(tmp_path / "mail"))
    assert "It has house rules" in player.text
    shutil.rmtree(tmp_path / "mail")
    player.click("Fight")
    assert player.screen.session.position.forces["gorgon1"].creature.picture
    assert open_battle(Folder.SCENARIOS.path / "Her Lair.yaml").setup.seed == 7


def test_it_takes_no_name_of_the_players_nor_a_shipped_one_and_need_not_be_kept(player, tmp_path):
    source = own_scenario(tmp_path)
    text = source.read_text()
    for changed in (text, text.replace("0405", "0406"), text.replace("Her Lair", "The-Ford")):
        player.drop_to_look(written(tmp_path, changed))
    assert names_in(Folder.SCENARIOS) == ["Her Lair 2", "Her Lair", "The-Ford 2"]
    player.click("Don't keep")
    assert names_in(Folder.SCENARIOS) == ["Her Lair 2", "Her Lair"]


def test_an_army_with_its_own_creatures_is_fought_with_and_brings_its_tables(open_game, tmp_path):
    player = open_game(east="easy")
    player.drop(exported(SAMPLES / "exported-army.yaml", tmp_path))
    assert [each.kind for each in player.screen.army_editor.army.creatures] == ["gorgon", "gorgon", "man", "man"]
    assert names_in(Folder.TABLES) == names_in(Folder.ARMIES) == ["The Sisters"]
    player.app.go_home()
    player.app.navigation.show_armies()
    player.frame()
    player.click("Open own/")
    assert len(player.screen.army_editor.army.creatures) == 4


def test_work_in_progress_outlasts_a_drop(player, tmp_path):
    player.click("Armies")
    player.click("New army")
    player.press("S")
    player.drop(own_scenario(tmp_path))
    assert "Leave without saving?" in player.text
    player.press("Esc")
    assert player.screen.army_editor.army.creatures


def test_a_save_of_ones_own_opens_at_once(player):
    player.drop_to_look(SAMPLES / "save.yaml")
    assert (on_screen(player), names_in(Folder.SAVES)) == ("ReplayScreen", [])


def test_the_author_is_asked_for_once_and_no_export_replaces_another(player):
    Folder.SCENARIOS.path.mkdir(parents=True)
    for name in ("first", "second"):
        text = (
            f"mythfire: battle 1\ntitle: {name}\nmap: plain\nwest: {{units: [man 0207]}}\neast: {{units: [man 0208]}}\n"
        )
        (Folder.SCENARIOS.path / f"{name}.yaml").write_text(
            text.replace("plain", str(SAMPLES / "plain.yaml")), encoding="utf-8"
        )
    player.app.navigation.show_scenarios()
    player.wait_for("Export")
    player.click("Export")
    player.type("Анна")
    player.press("Enter")
    assert "Ready to send" in player.text
    player.press("Esc", "Down", "Ctrl+E")
    assert "by Анна" in player.text
    player.press("Esc", "Ctrl+E")
    assert len(files_in(home() / "exports")) == 2


def test_an_exported_battle_is_named_apart_from_its_scenario(player):
    player.drop(SAMPLES / "save.yaml")
    player.press("Ctrl+E", "Enter")
    [path] = files_in(home() / "exports")
    assert path.stem.endswith(", battle")
