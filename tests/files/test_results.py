"""The file of results, as people leave it."""

import pytest

from mythfire.files.errors import FileError
from mythfire.files.formats.results import RecordedResult, load_results, put_result, results_path
from mythfire.files.storage.folders import home

NEW = RecordedResult("0123", 1, "2026-01-02", "Battle #2", "No", "a: b", None, 3)


def test_a_comment_survives_adding_changing_and_removing_a_result():
    results_path().write_text(text := "mythfire: results 1\nresults:\n  - {id: old}  # At the lake\n")
    for result in (NEW, NEW._replace(struck=True)):
        put_result(NEW.key, result)
        assert list(load_results().values())[1:] == [result]
    put_result(NEW.key, None)
    assert results_path().read_text() == text


def test_another_layout_is_written_anew_and_kept_in_the_trash():
    results_path().write_text(text := "{mythfire: results 1, results: [{id: old, winner: East}]}")
    put_result(NEW.key, NEW)
    assert [(each.id, each.winner) for each in load_results().values()] == [("old", "east"), ("0123", None)]
    assert [path.read_text() for path in (home() / "trash").rglob("*.yaml")] == [text]


def test_a_result_that_is_there_twice_is_a_fault():
    results_path().write_text("mythfire: results 1\nresults:\n  - id: a\n  - id: A\n")
    with pytest.raises(FileError, match="line 4: An earlier result has the same id"):
        put_result(NEW.key, NEW)
