"""Which autosaves were worked on last. A file's date cannot tell, since clocks are set wrong and put right."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from mythfire.files import storage
from mythfire.files.folders import home

_REMEMBERED = 200


def note_use(path: Path) -> None:
    if (names := _names())[:1] != [name := _name(path)]:
        with suppress(OSError):
            storage.overwrite(_list_path(), json.dumps([name, *(n for n in names if n != name)][:_REMEMBERED]))


def latest_first(paths: Iterable[Path]) -> list[Path]:
    """Those that were never worked on here come after the others, by their dates."""
    ranks = {name: rank for rank, name in enumerate(_names())}
    return sorted(paths, key=lambda path: (ranks.get(_name(path), len(ranks)), -_modified(path)))


def _list_path() -> Path:
    return home() / "cache" / "recent.json"


def _name(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def _names() -> list[str]:
    try:
        return [name for name in json.loads(_list_path().read_bytes()) if isinstance(name, str)]
    except (OSError, ValueError, TypeError, RecursionError):
        return []


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0
