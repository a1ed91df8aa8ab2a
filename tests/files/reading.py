"""Reading a file of any kind, as `mythfire check` does."""

from pathlib import Path

import pytest

from mythfire import FileError
from mythfire.files.check import check_file
from mythfire.files.formats.tables import open_tables
from tests.support import SAMPLES

TABLES = open_tables(SAMPLES / "tables.yaml")


def sample(name: str, *changes: str) -> str:
    """A sample's text, fit to be written anywhere. `changes` are pairs of old and new text."""
    text = (SAMPLES / f"{name}.yaml").read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    for file in ("plain.yaml", "tables.yaml", "theatre.yaml", "tile.yaml"):
        text = text.replace(f" {file}", f" {SAMPLES / file}")
    return text


def faults(path: Path) -> list[tuple[int | None, str]]:
    """The line and cause of each fault, all of which must lie in that file."""
    with pytest.raises(FileError) as error:
        check_file(path, TABLES)
    assert {fault.path for fault in error.value.faults} == {path}
    assert str(error.value).startswith(str(path))
    return [(fault.line, fault.cause) for fault in error.value.faults]
