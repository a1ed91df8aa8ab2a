"""A file past a limit is refused before it can use up time or memory."""

import pytest

import mythfire
from mythfire.common import limits
from mythfire.files.formats import header, map
from tests.files.reading import faults
from tests.support import battle_text, written
from tests.trials.oversized_files import HEAD, PAST_A_LIMIT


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
    opened, open_document = [], header.open_document
    monkeypatch.setattr(map, "open_document", lambda *args: opened.append(args) or open_document(*args))
    written(tmp_path, "mythfire: tile 1\nraods:\n", "bad.yaml")
    plan = {"tiles": ["bad.yaml 0000", "./bad.yaml 0001", "bad 0002"]}
    with pytest.raises(mythfire.FileError, match="raods"):
        mythfire.load(written(tmp_path, battle_text("man 0400", "man 0403", map=plan)))
    assert len(opened) == 1
