"""Untidy files mean the same as clean ones."""

import pytest

import mythfire
from mythfire.files.formats.army import read_army
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.header import open_document
from mythfire.files.formats.settings import Settings, read_settings
from mythfire.files.formats.tables import open_tables
from mythfire.files.storage.folders import Folder
from tests.files.reading import TABLES, sample
from tests.support import SAMPLES, battle, battle_text, where, written


def meaning(path):
    record, stop = open_battle(path).replay()
    return record.setup, record.steps, stop


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_byte_order_mark_and_any_line_ending(tmp_path, encoding):
    (tmp_path / "save.txt").write_bytes(("\ufeff" + sample("save")).replace("\n", "\r\n").encode(encoding))
    assert meaning(tmp_path / "save.txt") == meaning(SAMPLES / "save.yaml")


@pytest.mark.parametrize(
    "changes",
    [
        ("mythfire: battle 1", "---\n# A note\n\nMythfire:   Battle  1  # and another"),
        ("west:\n", "WEST:\n", "first: west", "First: West"),
        ("amazon on centaur1", "Amazon  ON  Centaur1", "walk hero1 1210", "Walk   HERO1 1210"),
        ("giant 0207", "giant 207", "[1109, 1209]", "['1109', \"1209\"]"),
        ("man 1311, harpy", "men 1311, harpies"),
        ("replacements: true", "replacements: yes"),
        ("replacements: true", "replacements: On"),
        ("title: Ambush at", "title:\xa0Ambush\xa0at", "  name: Hector", "\xa0\xa0name: Hector"),
        ("river: [1110]", "rivers: 1110"),
    ],
    ids=lambda changes: changes[1][:30],
)
def test_other_spellings_of_a_battle(tmp_path, changes):
    assert meaning(written(tmp_path, sample("scenario", *changes))) == meaning(SAMPLES / "scenario.yaml")


@pytest.mark.parametrize(
    "changes",
    [
        ("defense: 1", "Defence: 1"),
        ("cost: 1.5", "cost: 1½", "strength: 0.5", "strength: ½"),
        ("cost: 1.5", "cost: '1,5'"),
        ("  1: [AR2", "  +1: [ar2", "shift: -1", "shift: −1"),
        ("range: [1, 2]", "range: 2"),
    ],
    ids=lambda changes: changes[1],
)
def test_other_spellings_of_tables(tmp_path, changes):
    assert open_tables(written(tmp_path, sample("tables", *changes))) == TABLES


def test_plurals_in_an_army(tmp_path):
    path = written(tmp_path, sample("army", "man: 2", "Men: 2", "hero: 1", "heroes: 1"))
    assert read_army(open_document(path), TABLES) == read_army(open_document(SAMPLES / "army.yaml"), TABLES)


def test_a_hex_with_a_leading_zero_is_not_octal(tmp_path):
    text = battle_text("man 1110", "man 1112") + "terrain: {lake: [0207]}\n"
    assert open_battle(written(tmp_path, text)).setup.board.terrain[207].name == "lake"


@pytest.mark.parametrize("reference", ["maps/mine.yml", "maps\\mine.yml", "maps/mine"])
def test_a_path_is_taken_from_the_file_that_names_it(tmp_path, reference):
    (tmp_path / "maps").mkdir()
    written(tmp_path / "maps", sample("plain"), "mine.yml")
    assert (
        len(open_battle(written(tmp_path, battle_text("man 1110", "man 1112", map=reference))).setup.board.hexes) == 325
    )


def test_the_players_own_files_go_by_name():
    for shelf, text in (
        (Folder.MAPS, sample("plain")),
        (Folder.SCENARIOS, battle_text("man 1110", "man 1112", map="MINE")),
    ):
        shelf.path.mkdir(parents=True)
        written(shelf.path, text, "Mine.yaml")
    assert where(mythfire.load("mine"), "man2") == "1112"


def test_a_tile_may_be_called_defence():
    plan = {"tiles": ["defence 0000"], "sheets": {"defence": {}}}
    assert where(battle("man 0400", "man 0403", map=plan), "man1") == "0400"


def test_an_icarus_on_a_flying_mount_may_be_marked_landed():
    assert where(battle("pegasus 1110 flying, icarus on pegasus1 landed", "man 1112"), "icarus1") == "on pegasus1"


@pytest.mark.parametrize(
    ("written_as", "meant"),
    [
        ("UI_Scale: 1,5", {"ui_scale": "150%"}),
        ("ui_scale: 200", {"ui_scale": "200%"}),
        ("volume: 25 %", {"volume": "25%"}),
        ("sound: No", {"sound": "off"}),
        ("full_screen: yes", {"full_screen": "on"}),
    ],
)
def test_other_spellings_of_settings(tmp_path, written_as, meant):
    assert read_settings(open_document(written(tmp_path, f"mythfire: settings 1\n{written_as}"))) == Settings(**meant)
