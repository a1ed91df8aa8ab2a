"""Tables that extend others, and their creatures' pictures."""

import struct
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from mythfire.battle.model.tables import Result
from mythfire.common import limits
from mythfire.files.errors import FileError
from mythfire.files.formats.tables import open_tables, standard_tables
from mythfire.files.formats.tables_writing import changes_data, tables_data
from mythfire.files.yaml.writing import to_yaml

SAMPLE = Path(__file__).parents[1] / "samples" / "house-rules.yaml"
STANDARD = standard_tables()
SHAPE = '<path d="M0 8L4 0L8 8Z"/>'


def svg(body=SHAPE, before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">{body}</svg>'.encode()


def png(width=2, height=2, pixel=b"\x10\x80\x10\xff", note=b""):
    def chunk(name, body):
        return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)) + chunk(b"tEXt", note)
    rows = zlib.compress((b"\0" + pixel * width) * height)
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def house(folder, text, name="house", extends="standard"):
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}.yaml"
    path.write_text(f"mythfire: tables 1\nextends: {extends}\n{text}\n")
    return path


def fault_of(path):
    with pytest.raises(FileError) as raised:
        open_tables(path)
    return raised.value.faults[0]


def test_only_what_is_given_differs():
    tables, was = open_tables(SAMPLE), STANDARD.creatures
    assert tables.creatures["ogre"] == replace(was["ogre"], defense=5)
    assert tables.creatures["dragon"].attacks == (replace(was["dragon"].attacks[0], strength=4),)
    assert [(each.name, each.strength) for each in tables.creatures["chimera"].attacks] == [("dragon", 2), ("lion", 4)]
    assert tables.creatures["hydra"] == was["hydra"]
    assert "icarus" not in {*tables.creatures, *tables.creatures["pegasus"].carries}
    assert (tables.columns[-1], tables.combat[4][0], tables.combat[1]) == (5, Result.DR2, STANDARD.combat[1])
    assert tables.terrain["woods"] == replace(STANDARD.terrain["woods"], cost=3)
    assert tables.terrain["swamp"].cost is None


def test_tables_extend_tables_that_extend_others_and_keep_their_pictures(tmp_path):
    (tmp_path / "ogre.png").write_bytes(png())
    house(tmp_path, "creatures: {ogre: {defense: 5, picture: Ogre.PNG}}", "club")
    ogre = open_tables(house(tmp_path / "mine", "creatures: {ogre: {cost: 5}}", extends="../club")).creatures["ogre"]
    assert (ogre.defense, ogre.cost, ogre.picture.is_png) == (5, 5, True)


def test_changes_that_extend_nothing_are_told_what_they_lack(tmp_path):
    (path := tmp_path / "house.yaml").write_text("mythfire: tables 1\ncreatures: {ogre: {defense: 5}}\n")
    with pytest.raises(FileError, match="add the line 'extends: standard'"):
        open_tables(path)


def test_a_circle_is_a_fault(tmp_path):
    house(tmp_path, "", "hen", extends="egg")
    assert "egg.yaml extends hen.yaml, which extends egg.yaml" in fault_of(house(tmp_path, "", "egg", "hen")).cause


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("creatures:\n  orge: {defense: 5}", "Did you mean 'ogre'"),
        ("creatures:\n  orge: removed", "no creature 'orge' to remove"),
        ("creatures:\n  ogre: none", "or write 'removed'"),
        ("creatures:\n  ogre: {defense: 0}", "from 1 to 99"),
        ("creatures:\n  ogre: {walk: 0}", "needs a speed"),
        ("creatures:\n  chimera: {attacks: {strength: 4}}", "Say which"),
        ("creatures:\n  ogre: {attacks: {strenght: 4}}", "Did you mean 'strength'"),
        ("terrain:\n  wods: {shift: 1}", "Did you mean 'woods'"),
        ("combat:\n  2: [DX]", "needs one for each"),
    ],
)
def test_a_slip_is_a_fault_on_its_line(tmp_path, text, words):
    fault = fault_of(house(tmp_path, text))
    assert (fault.line, words in fault.cause) == (4, True), fault


@pytest.mark.parametrize("whole", [True, False])
def test_written_tables_read_back_without_any_other_file(tmp_path, whole):
    (tmp_path / "man.png").write_bytes(png(note=b"Author\0Anna"))
    text = "creatures: {man: {picture: man.png, description: 'Tall, #1: \"no\"'}, roc: {attacks: []}}"
    tables = open_tables(house(tmp_path, text, extends=SAMPLE))
    data = tables_data(tables) if whole else {"extends": "standard"} | changes_data(tables, STANDARD)
    (tmp_path / "man.png").unlink()
    (tmp_path / "copy.yaml").write_text(to_yaml({"mythfire": "tables 1"} | data))
    assert open_tables(tmp_path / "copy.yaml") == tables
    assert b"Anna" not in tables.creatures["man"].picture.content


@pytest.mark.parametrize("name", ["../outside.svg", "link.svg", "/outside.svg", "C:\\outside.svg"])
def test_a_picture_cannot_lie_outside_the_folder(tmp_path, name):
    (tmp_path / "outside.svg").write_bytes(svg())
    path = house(tmp_path / "tables", f"creatures:\n  ogre:\n    picture: {name}")
    (path.parent / "link.svg").symlink_to(tmp_path / "outside.svg")
    assert "must be in the folder" in fault_of(path).cause


BAD_PICTURES = {
    "entity": (svg(before='<!DOCTYPE svg [<!ENTITY a "b">]>'), "entity"),
    "image": (svg('<image href="other.png"/>'), "another file"),
    "paint": (svg("<path style=\"fill: url( 'other.svg#a')\"/>"), "another file"),
    "import": (svg("<style>@import 'other.css';</style>"), "another file"),
    "text": (svg("<text>A</text>"), "cannot be drawn"),
    "deep": (svg("<g>" * 2000 + SHAPE + "</g>" * 2000), "nested"),
    "cut svg": (svg()[:-9], "damaged SVG"),
    "heavy": (svg(" " * limits.PICTURE_BYTES), "256 KB"),
    "wide": (png(width=1025), "1025 by 2"),
    "cut png": (png()[:-20], "damaged PNG"),
    "empty": (b"", "neither"),
}


@pytest.mark.parametrize("case", BAD_PICTURES)
def test_a_bad_picture_is_a_fault_that_says_why(tmp_path, case):
    content, words = BAD_PICTURES[case]
    (tmp_path / "ogre.svg").write_bytes(content)
    fault = fault_of(house(tmp_path, "creatures:\n  ogre: {picture: ogre.svg}"))
    assert (fault.line, words in fault.cause) == (4, True), fault
