"""Whatever is saved of a war opens again, and a damaged save opens as far as it is sound."""

from dataclasses import replace

import pytest
import yaml

from mythfire.common import limits
from mythfire.files.errors import FileError
from mythfire.files.formats.campaign.campaign import open_campaign, open_campaign_as_far_as_sound
from mythfire.files.formats.campaign.writing import GrowingWarSave, war_text
from mythfire.files.formats.versions import MIGRATIONS, FileKind
from tests.files.reading import sample
from tests.support import SAMPLES, written
from tests.trials.saved_wars import check_round_trip, random_war

SAVE = sample("saved-war")
FOLDED = "  - march ajax beach ida with man1 man2\n    man3 ogre1: [\n"


@pytest.fixture
def war():
    return open_campaign(SAMPLES / "saved-war.yaml").replay()[0]


@pytest.mark.parametrize("seed", range(3))
def test_a_random_war_comes_back_as_it_was(tmp_path, seed):
    check_round_trip(random_war(seed, orders=60), tmp_path / "war.yaml")


def test_a_growing_save_follows_its_battle_and_tells_no_seed(war):
    save, seeded = GrowingWarSave(keeps_seed=False), replace(war.setup, seed=5)
    assert save.text(seeded, war.steps, war.battles) == war_text(war)
    war.battles[10] = war.battles[10]._replace(orders=("end",))
    assert save.text(seeded, war.steps, war.battles) == war_text(war)
    assert max(map(len, war_text(war).splitlines())) < 72


@pytest.mark.parametrize("limit", ["WAR_BATTLES", "FILE_BYTES", "YAML_NODES"])
def test_the_oldest_battle_is_left_out_before_a_save_passes_a_limit(monkeypatch, tmp_path, war, limit):
    whole = war_text(war)
    values = sum(isinstance(event, yaml.NodeEvent) for event in yaml.parse(whole, yaml.BaseLoader))
    just_enough = {"WAR_BATTLES": 2, "FILE_BYTES": len(whole.encode()), "YAML_NODES": values}[limit]
    for most, kept in ((just_enough, [7, 10]), (just_enough - 1, [10])):
        monkeypatch.setattr(limits, limit, most)
        again, stop = open_campaign(written(tmp_path, war_text(war))).replay()
        assert (stop, list(again.battles), again.position) == (None, kept, war.position)


@pytest.mark.parametrize("kind", [FileKind.THEATRE, FileKind.BATTLE])
def test_a_part_inside_a_save_is_migrated_once(monkeypatch, tmp_path, kind):
    migrated = []
    monkeypatch.setitem(MIGRATIONS, kind, [migrated.append])
    text = war_text(open_campaign(SAMPLES / "saved-war.yaml").replay()[0])
    assert migrated
    migrated.clear()
    assert len(open_campaign(written(tmp_path, text)).battles) == 2
    assert not migrated


def cut_after(words):
    return SAVE[: SAVE.rindex(words) + len(words)].encode()


def changed(*changes):
    return sample("saved-war", *changes).encode()


@pytest.mark.parametrize(
    ("content", "orders", "battles"),
    [
        (cut_after("  - stand paris\n  - resu"), 7, {}),
        (cut_after("  - stand paris\n") + b"\0" * 99, 7, {}),
        (cut_after("  - pass\n") + b"\xff\xfe", 5, {}),
        (cut_after("  - pass\n") + FOLDED.encode(), 5, {}),
        (cut_after("\nbatt"), 10, {}),
        (cut_after("  10:\n    mythfire: battle 1\n"), 10, {7: True}),
        (cut_after("      - walk man5"), 10, {7: True, 10: 2}),
        (changed("  - pass\n", "  - pass: [\n"), 4, {}),
        (changed("  - pass\n", "  - past\n"), 4, {}),
        (changed("hero 0105", "hero 9999"), 10, {10: 4}),
        (changed("      - end\n", "      - [\n"), 10, {10: 4}),
        (changed("hero 0105", "{hero", "walk man6 1916", "walk"), 10, {10: 3}),
    ],
    ids=range(12),
)
def test_a_damaged_save_opens_as_far_as_it_is_sound(tmp_path, war, content, orders, battles):
    (path := tmp_path / "war.yaml").write_bytes(content)
    sound, stop = open_campaign_as_far_as_sound(path).replay()
    assert (stop.fault.path, stop.fault.line > 280) == (path, True)
    assert sound.position == war.position_after(orders)
    expected = {at: war.battles[at].orders[: None if kept is True else kept] for at, kept in battles.items()}
    assert {at: battle.orders for at, battle in sound.battles.items()} == expected
    assert path.read_bytes() == content


def test_a_save_whose_set_up_is_damaged_does_not_open(tmp_path):
    with pytest.raises(FileError, match="line 10: In 'influence'"):
        open_campaign_as_far_as_sound(written(tmp_path, sample("saved-war", "influence: 30", "influence: x")))
