"""A muster loses nothing, tells no secret, and goes by the player's files as they are now."""

import re

import pygame
import pytest

from mythfire.files.formats.army import open_army
from mythfire.files.formats.battle import open_battle
from mythfire.files.formats.muster import musters_folder, open_muster, unfinished_musters
from mythfire.files.storage import disk
from mythfire.files.storage.folders import STANDARD_TABLES, Folder, files_in, home
from tests.support import SAMPLES, written
from tests.ui.screens.editor.helpers import POND
from tests.ui.screens.muster.helpers import buy, clicks, on_the_plain

SPHINX = "creatures:\n  sphinx: {cost: 7, size: large, defense: 6, walk: 2}\n"
OLD_GUARD = "# mine\nmythfire: army 1\nname: Guard\nunits: {man: 2}\n"


def close(player):
    player.post(pygame.QUIT)
    player.frame()


def save_army(player, name):
    player.press("Ctrl+S")
    player.type(name)
    player.press("Enter")
    return player


def pass_on(player):
    return clicks(player, "Deploy", "Formation", "Done, pass", "Ready")


def reveal(player):
    return clicks(player, "Suggest", "Deploy", "Formation", "Reveal")


def army(player):
    return [creature.name for creature in player.screen.army_editor.army.creatures]


def test_musters_in_two_windows_and_one_after_another_can_all_be_continued(open_game):
    first = buy(on_the_plain(open_game()), "Hero")
    second = buy(clicks(open_game(), "New battle", "Handicap", "Raise the armies", "Ready"), "Ogre")
    buy(clicks(second, "Title screen", "New battle", "Raise the armies", "Ready"), "Giant")
    close(second)
    close(buy(first, "Man"))
    later = open_game((1024, 640))
    assert later.layout_faults() == []
    found = [army(clicks(later, "Continue", "Ready"))]
    for _ in range(2):
        assert clicks(later, "Title screen", "Unfinished musters (3)").layout_faults() == []
        later.wait(0.3)
        found.append(army(clicks(later, "Muster 3", "Ready")))
    assert found == [["Hero", "Man"], ["Ogre"], ["Giant"]]


def test_musters_in_which_nothing_was_bought_do_not_pile_up(player):
    for _ in range(2):
        clicks(player, "New battle", "Raise the armies", "Title screen")
    assert len(unfinished_musters()) == 1


def test_the_first_releases_muster_outlives_a_new_one_and_loses_its_seed(open_game):
    disk.overwrite(home() / "muster.yaml", (SAMPLES / "muster.yaml").read_bytes())
    player = buy(clicks(open_game(), "New battle", "Handicap", "Raise the armies", "Ready"), "Man")
    clicks(player, "Title screen", "Unfinished musters (2)").wait(0.2)
    clicks(player, "Muster 2", "Ready", "Title screen")
    assert all("\nseed:" not in path.read_text() and " seed:" not in path.read_text() for path in unfinished_musters())
    setup = reveal(clicks(player, "Continue", "Ready")).app.screens[-2].session.record.setup
    (autosave,) = files_in(Folder.AUTOSAVES.path)
    assert (setup.seed, open_battle(autosave).setup.first_roll) == (None, setup.first_roll)
    assert sum(unit.side == "west" for unit in setup.units) == 12
    assert len(unfinished_musters()) == 1


def test_a_scenarios_own_seed_comes_through_a_restart(open_game, tmp_path):
    player = open_game()
    player.drop(written(tmp_path, "mythfire: battle 1\nseed: 7\nmap: open-plain\nwest: {units: [man 0207]}\neast:\n"))
    close(player)
    assert reveal(clicks(open_game(), "Continue", "Ready")).app.screens[-2].session.record.setup.seed == 7


def test_the_first_die_stays_with_the_muster_if_the_battle_cannot_be_written(player):
    Folder.AUTOSAVES.path.write_text("a file where the folder should be")
    reveal(pass_on(buy(on_the_plain(player), "Hero")))
    shown = next(screen.session.record.setup for screen in player.app.screens if hasattr(screen, "session"))
    assert open_muster(unfinished_musters()[0])[1].setup.first_roll == shown.first_roll is not None


def test_a_muster_that_cannot_be_read_is_listed_with_its_fault_and_blocks_nothing(open_game):
    disk.overwrite(home() / "muster.yaml", "mythfire: muster 1\nside: [\n")
    player = clicks(open_game(), "New battle", "Title screen", "Unfinished musters")
    assert "muster.yaml line 2" in player.text
    assert not clicks(player, "Give up 1", "Give it up", "Back").has("Unfinished musters")


@pytest.mark.parametrize("steps", [(), ("Back",), ("Back", "Back"), ("Deploy",)])
@pytest.mark.parametrize("leave", [close, lambda player: player.click("Title screen")])
def test_leaving_a_muster_that_cannot_be_written_asks_first(player, steps, leave):
    musters_folder().write_text("a file where the folder should be")
    leave(clicks(buy(clicks(player, "New battle", "Raise the armies", "Ready"), "Hero"), *steps))
    assert "The muster could not be autosaved" in player.text


def test_nothing_that_east_can_reach_shows_wests_army(open_game, monkeypatch, tmp_path):
    seen = []
    for at, (name, kinds) in enumerate((("Guard", ("Hero", "Giant")), ("Other", ("Amazon",)))):
        monkeypatch.setenv("MYTHFIRE_HOME", str(tmp_path / str(at)))
        disk.overwrite(Folder.ARMIES.path / "Guard.yaml", OLD_GUARD)
        player, views = pass_on(save_army(buy(on_the_plain(open_game()), *kinds), name)), []
        steps = "Load, Back, Man: plus, Deploy, Formation, Title screen, Armies, Back, Unfinished, Back, Continue"
        for step in [*steps.split(", "), "Ready", "Back"]:
            player.click(step)
            player.wait(1.5)
            views.append(re.sub(r"\d\d:\d\d", "", player.text))
        views.append(save_army(player, "Other").text)
        close(player)
        seen.append(views)
    assert seen[0] == seen[1]


def test_a_secret_army_is_its_owners_to_load_and_everyones_after_the_reveal(open_game):
    disk.overwrite(Folder.ARMIES.path / "Guard.yaml", OLD_GUARD)
    close(save_army(buy(on_the_plain(open_game()), "Hero"), "Guard"))
    player = clicks(open_game(), "Continue", "Ready", "Clear", "Load", "Load secret/Guard")
    assert army(player) == ["Hero"]
    reveal(save_army(buy(pass_on(player), "Ogre"), "guard"))
    armies = {(each := open_army(path)).name: dict(each.counts) for path in files_in(Folder.ARMIES.path)}
    assert armies == {"Guard": {"man": 2}, "Guard 2": {"hero": 1}, "guard 3": {"ogre": 1}}
    assert list(musters_folder().iterdir()) == []


def test_giving_a_muster_up_frees_its_saved_armies(player):
    save_army(buy(on_the_plain(player), "Hero"), "Guard")
    clicks(player, "Title screen", "Unfinished musters", "Give up 1", "Give it up")
    assert (list(Folder.ARMIES.own()), unfinished_musters()) == (["guard"], [])


def test_an_army_that_was_edited_by_hand_is_not_replaced_unasked_nor_undone_by_a_new_name(player):
    disk.overwrite(path := Folder.ARMIES.path / "Guard.yaml", OLD_GUARD)
    buy(clicks(player, "Armies", "Open own/Guard"), "Hero")
    path.write_text(OLD_GUARD.replace("2", "3"))
    player.press("Ctrl+S", "Enter")
    assert "The file has changed" in player.text
    clicks(player, "Cancel", "Load", "Load own/Guard")
    assert "Load without saving?" in player.text
    clicks(player, "Cancel", "Rename own/Guard")
    path.write_text(by_hand := OLD_GUARD.replace("2", "4"))
    player.type("Watch")
    player.press("Enter")
    assert path.with_stem("Watch").read_text() == by_hand.replace("Guard", "Watch")


def test_house_rules_and_maps_are_read_again_while_new_battle_is_open(player):
    disk.overwrite(tables := Folder.TABLES.path / "mine.yaml", STANDARD_TABLES.read_text())
    disk.overwrite(field := Folder.MAPS.path / "mine.yaml", "mythfire: map 1\ntiles: [plain 0000]\n")
    clicks(player, "New battle", "Tables", "mine", "Field: Designed maps")
    field.write_text("mythfire: map 1\ntiles: [nowhere 0000]\n")
    player.wait_for("The chosen map cannot be used")
    field.write_text("mythfire: map 1\ntiles: [plain 0000, plain 0100]\n")
    player.wait_for("2 tiles. For")
    tables.write_text(tables.read_text().replace("creatures:\n", SPHINX))
    assert "7 of 20 points" in clicks(player, "Raise the armies", "Ready", "Sphinx: plus").text


def test_a_fields_number_does_not_depend_on_the_players_tiles(player):
    field = clicks(player, "New battle").screen.board.board
    for at in range(30):
        disk.overwrite(Folder.TILES.path / f"pond{at}.yaml", POND)
    assert clicks(player, "Title screen", "New battle").screen.board.board == field
    assert clicks(player, "Use my tiles too").screen.board.board != field
