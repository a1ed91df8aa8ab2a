"""Each format has its own version, and what an earlier one stored is migrated as it is read."""

import subprocess
import sys

import pytest

import mythfire
from mythfire.files.check import check_file
from mythfire.files.errors import FileError, NewerReleaseError
from mythfire.files.formats.army import open_army
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.battle.writing import save_text
from mythfire.files.formats.muster import open_muster
from mythfire.files.formats.versions import MIGRATIONS, FileKind
from tests.files.reading import TABLES
from tests.support import SAMPLES, battle_text, written


def with_title(addition):
    def migration(values):
        values["title"] = values.get("title", "") + addition
        values.lines.setdefault("title", 1)

    return migration


def test_every_version_of_every_format_has_a_sample():
    lines = {line for path in SAMPLES.glob("*.yaml") for line in path.read_text(encoding="utf-8").splitlines()}
    assert {f"mythfire: {kind} {number + 1}" for kind in FileKind for number in range(kind.version)} <= lines


@pytest.mark.parametrize(("version", "title"), [(1, "Troy, 2, 3"), (2, "Troy, 3"), (3, "Troy")])
def test_a_file_goes_through_the_migrations_since_its_version(monkeypatch, tmp_path, version, title):
    monkeypatch.setitem(MIGRATIONS, FileKind.BATTLE, [with_title(", 2"), with_title(", 3")])
    text = battle_text("man 0910", "man 1210", title="Troy").replace("battle 1", f"battle {version}")
    record, _ = open_battle(written(tmp_path, text)).replay()
    assert record.setup.title == title
    assert save_text(record).startswith("mythfire: battle 3\n")


def test_one_formats_new_version_is_no_others(monkeypatch, tmp_path):
    monkeypatch.setitem(MIGRATIONS, FileKind.BATTLE, [with_title("")])
    assert open_army(SAMPLES / "army.yaml").text().startswith("mythfire: army 1\n")
    with pytest.raises(NewerReleaseError, match="army format 2; this one knows up to 1"):
        check_file(written(tmp_path, "mythfire: army 2"), TABLES)


@pytest.mark.parametrize("kind", [FileKind.MAP, FileKind.TILE, FileKind.TABLES])
def test_a_part_inside_a_save_is_migrated_once(monkeypatch, tmp_path, kind):
    migrated = []
    monkeypatch.setitem(MIGRATIONS, kind, [migrated.append])
    mythfire.load(SAMPLES / "save.yaml").save(tmp_path / "again.yaml")
    assert migrated
    migrated.clear()
    assert len(mythfire.load(tmp_path / "again.yaml").orders) == 15
    assert not migrated


def test_the_battle_inside_a_muster_is_migrated(monkeypatch):
    monkeypatch.setitem(MIGRATIONS, FileKind.BATTLE, [with_title(", 2")])
    assert open_muster(SAMPLES / "muster.yaml")[1].setup.title.endswith(", 2")


def test_a_fault_in_a_migrated_file_is_on_the_line_that_its_author_sees(monkeypatch, tmp_path):
    def rename_the_key(values):
        values["points"], values.lines["points"] = values.pop("budget"), values.lines.pop("budget")

    monkeypatch.setitem(MIGRATIONS, FileKind.ARMY, [rename_the_key])
    with pytest.raises(FileError, match="line 3: In 'points'"):
        open_army(written(tmp_path, "mythfire: army 1\nunits: {man: 1}\nbudget: many\n"))


def test_a_battle_keeps_its_rules_under_a_later_release_and_a_rematch_takes_the_new():
    program = f"""
from mythfire.battle.model import setup
setup.RULES_VERSION = 2
from pathlib import Path
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.battle.writing import save_text
record, _ = open_battle(Path({str(SAMPLES / "save.yaml")!r})).replay()
print(save_text(record.branch(3, None, "")).splitlines()[1], record.setup.rematch(None, swap=False).rules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "rules: 1 2\n"
