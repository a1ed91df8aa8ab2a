"""A save holds everything, and writing one never loses another."""

import os
from dataclasses import replace

import pytest

import mythfire
from mythfire.battle.record import Record
from mythfire.files.errors import FileError
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.battle.writing import save_text
from mythfire.files.storage.folders import Folder, home, named_path, typed_name
from tests.files.reading import sample
from tests.support import battle, battle_text, fight, play, record, tables_with, waiting, written

NAMES = [
    *("No", "null", "~", "0200", "1e3", "a: b", "../x", "- #1 'q' \"q\" \\", "*a", "{x}", " padded ", "no\xa0break"),
    *("Ἕκτωρ", "Ясон", "🐉🔥", "x" * 60, "long words " * 20, "two\nlines\n", "tab\there", "a\u2028b\x85c\ufeff"),
]


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_any_name_survives_saving_and_loading(tmp_path, name):
    quoted = '"' + "".join(f"\\U{ord(letter):08x}" for letter in name) + '"'
    game = mythfire.load(written(tmp_path, sample("scenario", "Hector", quoted, "Ambush at the ford", quoted)))
    game.save(tmp_path / "Σώσε" / "save.yaml")
    setup = open_battle(tmp_path / "Σώσε" / "save.yaml").setup
    assert (setup.name_of("west"), setup.title) == (name, name)


@pytest.mark.parametrize("name", ["No", "null", "0200", "off"])
def test_an_unquoted_name_is_text(tmp_path, name):
    assert open_battle(written(tmp_path, sample("scenario", "Hector", name))).setup.name_of("west") == name


@pytest.mark.parametrize(
    ("typed", "stem"),
    [("../x", "%2E.%2Fx"), ("a: b", "a%3A b"), ("Ясон", "Ясон"), ("CON", "%43ON"), ("..", "%2E%2E"), ("5%", "5%25")],
)
def test_a_typed_name_gives_a_file_name_that_stays_in_its_folder_and_reads_back_whole(tmp_path, typed, stem):
    path = named_path(tmp_path, typed)
    assert (path, typed_name(path)) == (tmp_path / f"{stem}.yaml", typed)


@pytest.mark.parametrize("device", ["CONIN$", "conout$", "COM¹", "lpt³.old", "nul "])
def test_no_name_becomes_one_of_windows_devices(tmp_path, device):
    path = named_path(tmp_path, device)
    assert ("%" in path.name, typed_name(path)) == (True, device)


def test_a_save_needs_none_of_the_files_that_its_scenario_named(tmp_path, monkeypatch):
    Folder.MAPS.path.mkdir(parents=True)
    plan = written(Folder.MAPS.path, "mythfire: map 1\ntiles: [knoll.yaml 0000]\n", "mine.yaml")
    tile = written(Folder.MAPS.path, "mythfire: tile 1\nterrain: {hills: [0403]}\n", "knoll.yaml")
    game = play(fight("ogre 0402", "man 0403, man 0406", map="mine", tables=None), "attack man1 with ogre1")
    game.save(tmp_path / "save.yaml")
    plan.unlink()
    tile.unlink()
    monkeypatch.delattr("mythfire.files.formats.tables.standard_tables")
    assert mythfire.load(tmp_path / "save.yaml").state() == game.state()


def test_a_save_keeps_the_first_player_and_every_die_whatever_the_seed(tmp_path):
    game = battle("ogre 1105", "ogre 1115", first=None, seed=7)
    play(game, game.legal_orders()[0]).save(tmp_path / "save.yaml")
    text = (tmp_path / "save.yaml").read_text(encoding="utf-8")
    assert "\nrules: 1\n" in text
    for seed in range(5):
        reloaded = mythfire.load(written(tmp_path, text.replace("\nseed: 7\n", f"\nseed: {seed}\n")))
        assert (reloaded.orders, reloaded.state()) == (game.orders, game.state())


def test_a_save_can_be_made_while_a_retreat_waits(tmp_path):
    play(fight("man 1109", "man 1110"), "attack man2 with man1 rolls 4").save(tmp_path / "save.yaml")
    assert waiting(mythfire.load(tmp_path / "save.yaml")) == "man2: 1011 1111 1211"


def test_custom_tables_survive_saving(tmp_path):
    attack = {"name": "on", "strength": 1.5, "count": 2, "sizes": [], "spares": ["null"], "most_on": {"small": 1}}
    odd = {"cost": 0.5, "size": "small", "defense": 1, "fly": 2, "carries": ["man"], "attacks": [attack]}
    tables = tables_with(creatures={"null": odd, "σφίγξ": odd}, terrain={"no": {"cover": 2}}, combat={5: ["NR"] * 6})
    path = written(tmp_path, battle_text("null 1110", "σφίγξ 1112", tables=tables, terrain={"no": ["1110"]}))
    mythfire.load(path).save(tmp_path / "save.yaml")
    assert open_battle(tmp_path / "save.yaml").setup == open_battle(path).setup


def test_two_different_tiles_of_one_name_stay_different(tmp_path):
    written(tmp_path, "mythfire: tile 1\nterrain: {hills: [0403]}\n", "a.yaml")
    plan = {"tiles": ["a 0000", "a.yaml 0001"], "sheets": {"a": {}}}
    path = written(tmp_path, battle_text("man 0400", "man 0403", map=plan))
    mythfire.load(path).save(tmp_path / "save.yaml")
    terrain = open_battle(tmp_path / "save.yaml").setup.board.terrain
    assert (terrain[403].name, terrain[410].name) == ("clear", "hills")


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError("No space left on device")

    path = written(tmp_path, "the old save")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="No space"):
        battle("man 1110", "man 1112").save(path)
    assert {file: file.read_text() for file in tmp_path.iterdir()} == {path: "the old save"}


def test_a_long_order_is_folded_so_that_mail_does_not_wrap_it(tmp_path):
    ring = ["1109", "1210", "1211", "1111", "1011", "1010"]
    game = fight(", ".join(f"minotaur {place}" for place in ring), "man 1110, man 2007")
    game.play("attack man1 with " + " ".join(f"minotaur{number}" for number in range(1, 7)))
    game.save(path := tmp_path / "save.yaml")
    assert max(map(len, path.read_text().partition("orders:")[2].splitlines())) < 72
    assert mythfire.load(path).orders == game.orders


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    fight("man 1109", "man 1110").save("~/x.yaml")
    assert mythfire.load(tmp_path / "x.yaml").orders == ["end"]


def test_what_a_program_saves_over_goes_to_the_trash_but_not_its_own_last_save(tmp_path):
    path, game = written(tmp_path, "my notes"), fight("man 1109", "man 1110")
    for _ in range(3):
        game.play("end")
        game.save(path)
    assert [each.read_text() for each in home().glob("trash/*/*")] == ["my notes"]


@pytest.mark.parametrize("method", ["play", "check"])
@pytest.mark.parametrize("order", [None, 3, b"end", ["end"]])
def test_an_order_that_is_not_text_is_a_type_error(method, order):
    with pytest.raises(TypeError, match="An order is text"):
        getattr(fight("man 1109", "man 1110"), method)(order)


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_any_identity_comes_back_whole(tmp_path, name):
    setup = record("man 0910", "man 1210").setup
    units = setup.units[0], setup.units[1]._replace(identity=name)
    assert open_battle(written(tmp_path, save_text(Record(replace(setup, units=units))))).setup.units == units


@pytest.mark.parametrize("unit", ["man3", "man2"])
def test_an_identity_needs_a_unit_of_its_side(tmp_path, unit):
    text = "mythfire: battle 1\nmap: open-plain\neast: {units: man 1210}\nwest:\n  units: man 0910\n"
    with pytest.raises(FileError, match=f"line 6: West has no unit '{unit}'. Did you mean 'man1'"):
        open_battle(written(tmp_path, f"{text}  identities: {{{unit}: Ajax}}\n"))
