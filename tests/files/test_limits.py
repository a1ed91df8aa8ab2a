"""A file past a limit is refused before it can use up time or memory."""

import pytest

import mythfire
from mythfire.files import limits, map_file
from tests.files.reading import faults, sample
from tests.support import battle_text, written

HEAD = "mythfire: battle 1\n"


def aliases(first, wrap, levels):
    return f"{HEAD}a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} {wrap(f'*a{n}')}\n" for n in range(levels))


def tiles(places):
    return "mythfire: map 1\ntiles:\n" + "".join(f"  - plain {place:04d}\n" for place in places)


PAST_A_LIMIT = {
    "bytes": (lambda: HEAD + "#" * limits.FILE_BYTES, "8 MB"),
    "nesting": (lambda: HEAD + "title: " + "[" * 5000, "nested deeper"),
    "values": (lambda: HEAD + "title: [" + "a," * limits.YAML_NODES + "]", "200,000 values"),
    "values beside orders": (lambda: HEAD + "west:\neast:\nroads: [" + "a," * 40_000 + "]", "40,000 values"),
    "spaces in a number": (lambda: "mythfire: army 1\nunits: {man: 1" + " " * 300_000 + "x}", "whole number"),
    "values by alias": (lambda: aliases("[a]", lambda name: f"[{name}, {name}]", 25), "200,000 values"),
    "nesting by alias": (lambda: aliases("a", lambda name: "[" * 20 + name + "]" * 20, 3), "nested deeper"),
    "bytes by alias": (lambda: aliases("a" * 2**20, lambda name: f"[{name}, {name}]", 4), "8 MB"),
    "alias of itself": (lambda: HEAD + "title: &a [*a]", "refers to nothing"),
    "tiles": (lambda: tiles(range(limits.TILES + 1)), "limit of 127"),
    "rows": (lambda: tiles(range(15)), "more than 100 columns or rows"),
    "road": (lambda: "mythfire: tile 1\nroads: [[" + "0400, 0401, " * 31 + "]]", "limit of 60"),
    "roads": (lambda: "mythfire: tile 1\nroads: [" + "[0400, 0401], " * 25 + "]", "limit of 24"),
    "units": (lambda: battle_text(", ".join(["man 1110"] * 401), "man 1112"), "limit of 400"),
    "army": (lambda: "mythfire: army 1\npoints: 1000\nunits: {goblin: 400, man: 1}", "limit of 400"),
    "orders": (lambda: battle_text("man 1110", "man 1112", orders=["end"] * (limits.ORDERS + 1)), "limit of 100,000"),
    "speed": (lambda: sample("tables", "walk: 8", "walk: 1000000000"), "from 0 to 30"),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_file_past_a_limit_says_which(tmp_path, limit):
    text, cause = PAST_A_LIMIT[limit]
    [(_, told)] = faults(written(tmp_path, text()))
    assert cause in told


@pytest.mark.parametrize(
    "text",
    [
        HEAD + "".join(f"key{n}: a\n" for n in range(3000)),
        HEAD + "title: a\n" * 3000,
        HEAD + "west:\neast:\nmap:\n  tiles: plain 0000\n  terrain:\n    woods:\n" + "      - 9999\n" * 3000,
    ],
    ids=["unknown keys", "repeated keys", "hexes of a map within"],
)
def test_reading_stops_after_too_many_faults(tmp_path, text):
    assert limits.FAULTS <= len(faults(written(tmp_path, text))) <= limits.FAULTS + 1


def test_files_that_name_each_other_are_refused(tmp_path):
    path = written(tmp_path, "mythfire: map 1\ntiles: [self.yaml 0000]\n", "self.yaml")
    assert "wrong kind" in faults(path)[0][1]


def test_a_tile_is_read_once_however_it_is_spelled_and_even_if_faulty(tmp_path, monkeypatch):
    opened, open_document = [], map_file.open_document
    monkeypatch.setattr(map_file, "open_document", lambda *args: opened.append(args) or open_document(*args))
    written(tmp_path, "mythfire: tile 1\nraods:\n", "bad.yaml")
    plan = {"tiles": ["bad.yaml 0000", "./bad.yaml 0001", "bad 0002"]}
    with pytest.raises(mythfire.FileError, match="raods"):
        mythfire.load(written(tmp_path, battle_text("man 0400", "man 0403", map=plan)))
    assert len(opened) == 1
