"""What the editors' drafts share: notes in a last comment, and finding the latest that can be read."""

import json
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from mythfire.files.errors import FileError, NewerReleaseError
from mythfire.files.storage.disk import trash

_Notes = TypeVar("_Notes")
_Work = TypeVar("_Work")
_NOTES = "# The editor's notes: "
"""They stand in a comment, so that a draft is a file like any other of its kind."""


def with_notes(text: str, notes: Mapping[str, object]) -> str:
    return f"{text}{_NOTES}{json.dumps(notes)}\n"


def notes_in(text: str, blank: _Notes) -> _Notes:
    """`blank` stands in for those that are missing or damaged."""
    try:
        return TypeAdapter(type(blank)).validate_json(text.rpartition(f"\n{_NOTES}")[2].partition("\n")[0])
    except ValidationError:
        return blank


def first_readable(drafts: Iterable[Path], reopen: Callable[[Path], _Work | None]) -> tuple[_Work | None, str]:
    """And word of the damaged ones before it, which go to the trash. Raises NewerReleaseError."""
    news: list[str] = []
    for path in drafts:
        try:
            if work := reopen(path):
                return work, "\n".join(news)
        except NewerReleaseError:
            raise
        except FileError as error:
            news.append(f"{error}\n{_set_aside(path)}")
    return None, "\n".join(news)


def _set_aside(path: Path) -> str:
    try:
        return f"The file has been moved to {trash(path).now}."
    except OSError as error:
        return f"The file could not be moved ({error.strerror}), and is left as it is."
