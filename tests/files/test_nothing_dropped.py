"""What is typed is read as meant, or gets one fault that names the real cause."""

import pytest

import mythfire
from mythfire.files.catalog import tiles
from mythfire.files.formats.army import open_army
from mythfire.files.formats.battle.reading import open_as_far_as_sound, open_battle
from mythfire.files.formats.muster import open_muster
from mythfire.files.formats.tables import open_tables, standard_tables
from tests.files.reading import TABLES, faults, sample
from tests.support import SAMPLES, battle_text, written

HECTOR = "west:\n  name: Hector\n  units: [hero 0910, centaur 0911, amazon on centaur1, dragon 0810 flying, giant 0207]"
UNITS = "hero 0910, centaur 0911, amazon on centaur1, dragon 0810 flying, giant 0207"


def meaning(path):
    battle = open_battle(path)
    return battle.setup, battle.orders


@pytest.mark.parametrize(
    "changes",
    [
        ("[[1010, 1110, 1210]]", "[1010, 1110, 1210]"),
        ("[[1010, 1110, 1210]]", "1010, 1110, 1210"),
        ("[[1010, 1110, 1210]]", "\n  - 1010, 1110, 1210"),
        (f"[{UNITS}]", UNITS),
        (HECTOR, f"west: {{units: {UNITS}, name:Hector}}"),
        ("{woods: [1109, 1209], river: [1110]}", "{woods: 1109, 1209, river:1110}"),
        ("[1109, 1209]", "[‘1109’, “1209”]", "seed: 7", "seed: ‘7’"),
        ("battle 1", "battle 1\u200b", "seed:", "\ufeffseed\u200b:\u202f", "hero1 1210", "he\xadro1\u2009\u200e1210"),
        ("  name: Hector", "\u2003\u2003name: Hector", "1210]]", "1210]]\u200b", "- end", "-\u3000end"),
        ("at the ford", "at the ford   # 2 players", "road.", "road. # a note", "Hector", "Hector  #note"),
        ("seed: 7", "seed: 7 #lucky\nfirst_roll:\nrules: null"),
    ],
    ids=lambda changes: ascii(changes[1][:30]),
)
def test_a_battle_is_read_as_meant(tmp_path, changes):
    assert meaning(written(tmp_path, sample("scenario", *changes))) == meaning(SAMPLES / "scenario.yaml")


@pytest.mark.parametrize(
    "changes",
    [
        ("air: true", "air"),
        ("shift: -2", "shift: –2", "  -4:", "  —4:", "self-directed", "self–directed"),
        ("range: [2, 3]", "range: 2–3", "range: [1, 2]", "range: 1, 2"),
        ("[man-type, self-directed, fights-mounted]", "man-type, self-directed, fights-mounted"),
        ("attacks: [{strength: 1}]", "attacks: {strength:1}"),
        ("[NR, DR2, DX, DX, DX, DX]", "NR, DR2, DX, DX, DX, DX"),
    ],
    ids=lambda changes: ascii(changes[1]),
)
def test_tables_are_read_as_meant(tmp_path, changes):
    assert open_tables(written(tmp_path, sample("tables", *changes))) == TABLES


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("Battle #2 at the ford", "Battle #2 at the ford"),
        ("Hexes #1110 and #1111   # a note", "Hexes #1110 and #1111"),
        ("#1 of three", "#1 of three"),
        ("Ἕκτωρ 🐉 #2", "Ἕκτωρ 🐉 #2"),
        ("'Troy' #2", "Troy"),
        ("“Troy”", "“Troy”"),
        ("می\u200cروم", "می\u200cروم"),
    ],
)
def test_a_title_is_kept_whole(tmp_path, typed, title):
    assert open_battle(written(tmp_path, sample("scenario", "Ambush at the ford", typed))).setup.title == title


FAULTS = [
    ("scenario", "Ambush at", "Ambush #two at", "text or a comment"),
    ("scenario", "Ambush at", "Ambush # 2 at", "text or a comment"),
    ("scenario", "Ambush at", "&c at", "starts with &"),
    ("scenario", "Ambush at", "! at", "in quotes"),
    ("scenario", "Ambush at", "[Draft] at", "begins with a sign"),
    ("scenario", "Ambush at the ford", "“Troy: the end”", "Curly quotes"),
    ("scenario", "Hold the road.", "Hold #1110\n  until turn 5.", "starts a comment"),
    ("scenario", HECTOR, "west: {name: Team #1, units: [hero 0910]}", "starts a comment"),
    ("scenario", HECTOR, f"west: {{name: Hector, son of Priam, units: [{UNITS}]}}", "a comma ends a value"),
    ("scenario", HECTOR, f"west: {{name: Hector, points, units: [{UNITS}]}}", "'points' has no value"),
    ("scenario", "points: 20", "points:", "'points' has no value"),
    ("scenario", "replacements: true", "replacements:", "'replacements' has no value"),
    ("scenario", "tables: tables.yaml", "tables:", "'tables' has no value"),
    ("scenario", "points: 20", "points:20", "a space after its colon"),
    ("scenario", "points: 20", "points = 20", "a plain colon"),
    ("scenario", "mythfire: battle", "mythfire:battle", "a space after its colon"),
    ("scenario", "map: plain.yaml", 'map: "C:\\Users\\me\\ford.yaml"', "a backslash"),
    ("scenario", "map: plain.yaml", 'map: "maps\\ford.yaml"', "a backslash"),
    ("scenario", "map: plain.yaml", "map: C:\\Users\\me\\ford.yaml", "write 'ford.yaml'"),
    ("scenario", "map: plain.yaml", "map: open-plain #2.yaml", "starts a comment"),
    ("scenario", "[1109, 1209]", "[1109 1209]", "commas between"),
    ("scenario", "  - end", "  – end", "plain hyphen"),
    ("scenario", "  - walk hero1 1210\n  - end\n  -", "  • walk hero1 1210\n  • end\n  •", "plain hyphen"),
    ("scenario", "giant 0207", "giant 0207 0208", "should be like"),
    ("map", "facing NE", "facing NE twice", "should be a tile and its place"),
    ("army", "{hero: 1, man: 2, ogre: 2, minotaur: 2, amazon: 2}", "\n  hero:1\n  man:2", "a space after its colon"),
    ("tables", "rough: {cost: 2}", "rough: {cost: }", "'cost' has no value"),
    ("tables", "air: true", "air: ", "'air' has no value"),
    ("tables", "walk: 4", "walk", "'walk' has no value"),
]


@pytest.mark.parametrize(("name", "old", "new", "cause"), FAULTS, ids=[ascii(case[2][:40]) for case in FAULTS])
def test_what_is_ambiguous_is_told_once_on_its_line(tmp_path, name, old, new, cause):
    text = (SAMPLES / f"{name}.yaml").read_text(encoding="utf-8")
    [(line, told)] = faults(written(tmp_path, sample(name, old, new)))
    assert cause in told
    assert line == text[: text.index(old)].count("\n") + 1


@pytest.mark.parametrize(
    ("spoil", "line", "cause"),
    [
        (lambda text: "".join(f"> {line}" for line in text.splitlines(True)), 1, "reply to a mail"),
        (lambda text: text.replace("Hold the road.", "Hold the road " * 4 + "\nuntil dusk."), 3, "broken in two"),
        (lambda text: text.replace("Hold the road.", "Hold the road.\nAnd the ford."), 4, "indent it further"),
        (lambda text: text + "-- \nSent from my phone\n", 25, "signature"),
        (lambda text: "Hello,\n\nhere it is\n\n" + text, 5, "The file begins here"),
        (lambda text: "{\\rtf1\\ansi\n" + text.replace("\n", "\\\n") + "}", 1, "Make Plain Text"),
        (lambda text: f"<!DOCTYPE html>\n<pre>{text}</pre>", 1, "web page"),
    ],
)
def test_what_a_mail_or_an_editor_did_is_named(tmp_path, spoil, line, cause):
    [fault] = faults(written(tmp_path, spoil(sample("scenario"))))
    assert fault[0] == line
    assert cause in fault[1]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"])
def test_another_encoding_is_told_how_to_save(tmp_path, encoding):
    (tmp_path / "army.yaml").write_bytes("mythfire: army 1\nname: Zoë\n".encode(encoding))
    [(_, told)] = faults(tmp_path / "army.yaml")
    assert "with the encoding UTF-8" in told


@pytest.mark.parametrize("rest", [b"    rolls \xff 4\n", b"    rolls: [2 4\n"])
def test_half_of_a_damaged_order_is_not_played(tmp_path, rest):
    path = tmp_path / "save.yaml"
    path.write_bytes(sample("scenario", " rolls 2 4", "").encode() + rest)
    assert open_as_far_as_sound(path).orders == ["walk hero1 1210", "end"]


def test_the_builder_is_told_of_a_creature_listed_twice(tmp_path):
    army = open_army(written(tmp_path, "mythfire: army 1\nunits: {man: 2, men: 1}"))
    assert army.changes_under(TABLES).summary == ["The Man is listed twice, and both numbers are counted."]


def test_check_finds_a_side_with_no_room_for_an_army(tmp_path):
    written(tmp_path, text := battle_text("man 0400", "man 0403", map={"tiles": "plain 0000"}))
    lakes = [f"{place:04d}" for place in open_battle(tmp_path / "battle.yaml").setup.board.hexes if place != 400]
    text = text.replace('{"units": ["man 0403"]}', "") + f"terrain: {{lake: {lakes}}}\n"
    [(line, told)] = faults(written(tmp_path, text))
    assert (line, "A3" in told) == (6, True)


def test_check_finds_tables_under_which_shipped_maps_cannot_open(tmp_path):
    [(_, told)] = faults(written(tmp_path, sample("tables", "  swamp:", "  bog:")))
    assert "lacks 'swamp'" in told
    used = {kind for item in tiles(standard_tables()) for kind in item.content.terrain.values()}
    assert used | {"clear", "river"} == set(standard_tables().terrain)


def test_a_key_without_its_space_does_not_join_the_title_above_it(tmp_path):
    path = written(tmp_path, battle_text("man 1010", "man 1510") + "title: The ford\n  points:30\n")
    with pytest.raises(mythfire.FileError, match="line 8: 'points:30' would be part of the text above"):
        mythfire.load(path)


@pytest.mark.parametrize(
    ("given", "typed", "message"),
    [
        ("theme: mixed", "theme: mixd", "'mixd' should be mixed"),
        ("tiles: 7", "tiles: 8", "'8' should be 7, 11, 13, 17, 19, 37 or 61"),
    ],
)
def test_a_muster_with_a_field_that_cannot_be_generated_is_a_fault(tmp_path, given, typed, message):
    path = tmp_path / "muster.yaml"
    path.write_text((SAMPLES / "muster.yaml").read_text(encoding="utf-8").replace(given, typed), encoding="utf-8")
    with pytest.raises(mythfire.FileError, match=message):
        open_muster(path)
