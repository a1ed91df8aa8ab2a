import os
import shutil

import pytest

import mythfire
from mythfire.cli import main
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.sharing.packing import parcel_of_file
from mythfire.files.storage.folders import home
from tests.support import SAMPLES, battle_text, own_scenario, written


@pytest.fixture
def out(tmp_path):
    return tmp_path / "sent" / "out.yaml"


def export(source, out, *flags):
    assert main(["export", str(source), "-o", str(out), *flags]) == 0
    return out.read_text("utf-8")


def test_a_scenario_with_its_own_map_tile_and_creature_opens_on_another_machine(tmp_path, out, monkeypatch):
    source = own_scenario(tmp_path / "mine")
    setup, text = open_battle(source).setup, export(source, out, "--author", "Ἄννα: #1")
    assert str(tmp_path) not in text
    assert max(map(len, text.splitlines())) < 72
    shutil.rmtree(source.parent)
    monkeypatch.setenv("MYTHFIRE_HOME", str(tmp_path / "friend"))
    mailed = written(tmp_path, text.replace("\n", "\r\n"), "mailed.txt")
    theirs = open_battle(mailed)
    assert (theirs.setup.tables, theirs.setup.units, theirs.setup.seed) == (setup.tables, setup.units, 7)
    assert theirs.setup.tables.creatures["gorgon"].picture
    assert theirs.setup.board.terrain == setup.board.terrain
    assert (theirs.is_save, parcel_of_file(mailed).author) == (False, "Ἄννα: #1")
    assert main(["run", str(mailed)]) == 0


@pytest.mark.parametrize(
    "name",
    ["save", "commented", "map", "saved-army", "exported-army", "campaign", "saved-war", "house-rules", "theatre"],
)
def test_an_export_is_sound_by_itself_and_exports_to_the_same(name, out):
    text = export(SAMPLES / f"{name}.yaml", out)
    assert main(["check", str(out)]) == 0
    assert export(out, out.with_stem("again")) == text or name == "house-rules"


def test_a_game_under_way_gives_away_no_seed_and_stays_no_save(tmp_path, out):
    orders = ["walk hero1 1110", "end", "attack ogre1 with hero1"]
    source = written(tmp_path, battle_text("hero 1107", "ogre 1111", seed=987654, orders=orders))
    assert "seed" not in export(source, out)
    assert mythfire.load(out).state() == mythfire.load(source).state()
    assert not open_battle(out).is_save
    assert "seed" not in export(SAMPLES / "saved-war.yaml", out.with_stem("war"))


def test_a_campaign_stays_no_save(out):
    export("the-short-war", out)
    assert not open_campaign(out).is_save


def test_the_author_is_never_the_user_of_the_machine(tmp_path, out, monkeypatch):
    monkeypatch.setitem(os.environ, "USER", "secret")
    assert "author: ''\n" in export(own_scenario(tmp_path), out)
    assert "author: Mythfire\n" in export("the-ford", out)


def test_it_replaces_only_an_earlier_export(tmp_path, out):
    source = own_scenario(tmp_path)
    for own in (source, tmp_path / "field.yaml"):
        before = own.read_bytes()
        assert main(["export", str(source), "-o", str(own)]) == 2
        assert own.read_bytes() == before
    export(source, out)
    assert "Ben" in export(source, out, "--author", "Ben")
    assert len(list(home().glob("trash/*/out.yaml"))) == 1


def test_a_map_takes_along_the_tables_that_its_terrain_needs(tmp_path, out):
    rules = written(tmp_path, "mythfire: tables 1\nextends: standard\nterrain: {lava: {cost: 9}}", "hot.yaml")
    source = written(tmp_path, "mythfire: map 1\ntiles: [plain 0000]\nterrain: {lava: [0403]}", "etna.yaml")
    export(source, out, "--tables", str(rules))
    assert main(["check", str(out)]) == 0
    assert main(["render", str(out), "-o", str(tmp_path / "etna.png"), "--width", "400"]) == 0
