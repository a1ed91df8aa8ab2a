"""Every fault is told with its file, line and cause."""

import pytest

import mythfire
from tests.files.reading import faults, sample
from tests.support import battle_text, written
from tests.trials.damaged_files import SAMPLE_NAMES, refusals_of_damaged, refusals_of_damaged_drafts

FAULTS = [
    ("scenario", "battle 1", "battle 2", "newer release"),
    ("scenario", "battle 1", "batle 1", "Did you mean 'battle'?"),
    ("scenario", "battle 1", "battle", "a kind and a version"),
    ("scenario", "seed: 7", "rules: 2", "newer release"),
    ("scenario", "  name: Hector", "\tname: Hector", "tab"),
    ("scenario", "Ambush at", "Ambush: at", "in quotes"),
    ("scenario", "Ambush", "Am\x07bush", "control character"),
    ("scenario", "Ambush", "!!python/name:os.getcwd", "tags"),
    ("scenario", "1110, 1210]]", "1110, 1210]", "not closed"),
    ("scenario", "last_turn", "last_trun", "Did you mean 'last_turn'?"),
    ("scenario", "seed: 7", "points: 30", "repeated; it is first given on line 8"),
    ("scenario", "points: 20", "points: 25", "multiple of 10"),
    ("scenario", "replacements: true", "replacements: maybe", "true or false"),
    ("scenario", "seed: 7", "first_roll: 5", "A4"),
    ("scenario", "map: plain.yaml", "map: open-plian", "Did you mean 'open-plain'?"),
    ("scenario", "woods:", "wodds:", "Did you mean 'woods'?"),
    ("scenario", "river: [1110]", "river: [1109]", "both woods and river"),
    ("scenario", "river: [1110]", "river: [9999]", "no hex 9999"),
    ("scenario", "1110, 1210]]", "1210]]", "not neighbors"),
    ("scenario", "giant 0207", "gaint 0207", "Did you mean 'giant'?"),
    ("scenario", "giant 0207", "giant 0000", "no hex 0000"),
    ("scenario", "giant 0207", "giant", "should be like"),
    ("scenario", "giant 0207", "giant 0910", "M5"),
    ("scenario", "giant 0207", "giant 0207 flying", "M2"),
    ("scenario", "harpy 1410", "harpy 0910", "M5"),
    ("scenario", "harpy 1410", "harpy 1410 landed", "M2"),
    ("scenario", "amazon on centaur1", "amazon on dragon1", "listed before its rider"),
    ("scenario", "giant 0207", "man on centaur1", "M6"),
    ("scenario", "harpy 1410", "man on centaur1", "M6"),
    ("scenario", "giant 0207", "pegasus 0207 flying, amazon on pegasus1 landed", "M6"),
    ("scenario", "walk hero1 1210", "walk hero1 2010", "Order 1 is refused"),
    ("army", "ogre: 2", "ogre: 3", "A1"),
    ("army", "{hero: 1, man: 2, ogre: 2, minotaur: 2, amazon: 2}", "{}", "A1"),
    ("army", "ogre: 2, minotaur: 2", "harpies: 6", "A2"),
    ("army", "ogre: 2", "men: 2", "listed twice"),
    ("army", "ogre: 2", "ogre: -2", "whole number"),
    ("map", "knoll 0100", "knoll 0001", "already a tile"),
    ("map", "facing NE", "facing east", "The facings are"),
    ("map", "knoll 0100", "nowhere 0100", "Unknown tile"),
    ("map", "edge: [0003", "edge: [0000", "no hex 0000"),
    ("tile", "0605", "0000", "not a hex of a tile"),
    ("tile", "[N, 0400,", "[N,", "middle hex, 0400"),
    ("tile", "0402, 0403, 0404", "0402, 0404", "not neighbors"),
    ("tables", "defense: 5", "defense: 0", "from 1 to 99"),
    ("tables", "rough: {cost: 2}", "rough: {cost: 2,5}", "write 1.5, not 1,5"),
    ("tables", "carries: [hero]", "carries: [hreo]", "Did you mean 'hero'?"),
    ("tables", "range: [2, 3]", "range: [3, 2]", "nearest and the farthest"),
    ("tables", "[NR, DR2, DX, DX, DX, DX]", "[NR, DR2]", "has 2 results"),
    ("tables", "  1: [AR2, NR, DR1, DR2, DX, DX]", "  +1: [AR2, NR]", "has 2 results"),
    ("tables", "[AR1, DR1,", "[AR1, DR3,", "should be AX"),
]


@pytest.mark.parametrize(("name", "old", "new", "cause"), FAULTS, ids=[f"{case[0]} {case[2]!r}" for case in FAULTS])
def test_a_fault_is_told_once_on_its_own_line(tmp_path, name, old, new, cause):
    original = sample(name, old, "\0")
    [(line, told)] = faults(written(tmp_path, sample(name, old, new)))
    assert cause in told
    assert line == original[: original.index("\0")].count("\n") + 1


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("scenario", ("last_turn", "last_trun", "points: 30", "points: x", "woods:", "wodds:", "giant", "gaint")),
        ("scenario", ("seed: 7", "points: 20", "ogre 1310", "orge 1310")),
        ("scenario", ("plain.yaml", "nowhere", "woods:", "wodds:", "giant", "gaint")),
        ("save", ("last_turn", "last_trun", "giant 0405", "gaint 0405")),
        ("tables", ("terrain:", "title: x\nterrain:", "defense: 1", "defense: x", "carries: [", "carries: [gaint, ")),
        ("army", ("name", "nmae", "ogre", "orge")),
        ("map", ("title", "titel", "hills", "hils", "facing S", "facing up")),
        ("tile", ("rivers", "rivres", "0605", "0000")),
    ],
)
def test_faults_of_different_kinds_are_listed_at_once(tmp_path, name, changes):
    assert len(faults(written(tmp_path, sample(name, *changes)))) == len(changes) // 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"# only a comment\n", "empty"),
        (b"```yaml\nmythfire: army 1\n```\n", "backticks"),
        (b"- a\n- list\n", "not a Mythfire file"),
        (b"mythfire: army 1\nname: Zo\xeb\n", "UTF-8"),
        (b"mythfire: army 1\n---\nmythfire: army 1\n", "second YAML document"),
        (b"mythfire: battle 1\nwest:\neast:\n", "'map' is missing"),
        (b"mythfire: battle 1\nmap: open-plain\nwest:\n", "'east' is missing"),
        (b"mythfire: map 1\ntiles: [plain 0000, plain 0002]\n", "do not all touch"),
    ],
)
def test_a_file_that_is_wrong_as_a_whole(tmp_path, content, cause):
    (tmp_path / "file.yaml").write_bytes(content)
    [(line, told)] = faults(tmp_path / "file.yaml")
    assert line
    assert cause in told


@pytest.mark.parametrize(("name", "cause"), [("saves", "folder"), ("gone.yaml", "no such file"), ("gone", "scenario")])
def test_a_name_that_is_no_file(tmp_path, monkeypatch, name, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "saves").mkdir()
    with pytest.raises(mythfire.FileError, match=cause):
        mythfire.load(name)


def test_the_wrong_kind_of_file_says_what_it_is(tmp_path):
    with pytest.raises(mythfire.FileError, match="it says 'army', and 'battle' is needed"):
        mythfire.load(written(tmp_path, sample("army")))


def test_a_fault_in_a_named_file_is_told_of_that_file(tmp_path):
    plan = written(tmp_path, sample("plain", "title", "titel"), "mine.yaml")
    with pytest.raises(mythfire.FileError) as error:
        mythfire.load(written(tmp_path, battle_text("man 1110", "man 1112", map="mine.yaml")))
    assert [(fault.path, fault.line) for fault in error.value.faults] == [(plan, 2)]


def test_a_side_without_units_cannot_fight_yet(tmp_path):
    with pytest.raises(mythfire.FileError, match="line 4: East has no units"):
        mythfire.load(written(tmp_path, "mythfire: battle 1\nmap: open-plain\nwest: {units: [man 1110]}\neast:\n"))


@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_a_damaged_file_is_read_or_refused_with_a_line_and_never_a_traceback(name):
    assert 0 < refusals_of_damaged(name, tries=60) <= 60


def test_a_damaged_draft_of_the_tables_is_opened_or_told_of():
    assert 0 < refusals_of_damaged_drafts(tries=20) < 20
