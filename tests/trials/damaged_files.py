"""Each format's sample, damaged at random. It must be read, or refused with a line and a cause."""

import os
import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from mythfire.files.check import check_file
from mythfire.files.errors import FileError, NewerReleaseError
from mythfire.files.formats.tables import OfferedTables, Precedence, open_tables, standard_tables
from mythfire.files.sharing.packing import parcel_of_file
from mythfire.files.sharing.parcel import ParcelKind
from mythfire.play.tables_draft import TablesDraft, last_tables_draft

_SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE_NAMES = sorted(path.stem for path in _SAMPLES.glob("*.yaml"))
_SENT = {kind.file_kind for kind in ParcelKind}
_FURTHER_KEYS = {
    **dict.fromkeys(("house-rules", "map", "theatre"), "author: Nestor\n"),
    "campaign": "author: Nestor\nguided: true\nphase: council\n",
}
"""Those that a sample lacks."""
_JUNK = [
    *("", "~", "[]", "{}", "[[a]]", "{a: b}", "[{}]", "*x", "&x", '"\\0"', ":", "\n", "\t", "!!python/name:os"),
    *("0", "-1", "1/0", "9" * 40, "9999", "½", "²", "٣", "N", "İ", "on", "../x", '"\\ud800"', "x" * 300),
    *("0910 to", "1107 to 9999", "1107 to 1107 to 1107", "author: [a]"),
    *("removed", "none", "impassable", "damaged", "house-rules", "../x.png", "a.svg", "data:image/png;base64,AAAA"),
]


def refusals_of_damaged(name: str, tries: int) -> int:
    chance, refused, tables = Random(name), 0, open_tables(_SAMPLES / "tables.yaml")
    sound = (_SAMPLES / f"{name}.yaml").read_text(encoding="utf-8") + _FURTHER_KEYS.get(name, "")
    with TemporaryDirectory() as folder:
        path = Path(shutil.copytree(_SAMPLES, folder, dirs_exist_ok=True)) / "damaged.yaml"
        for _ in range(tries):
            text = sound
            for _ in range(chance.choice([1, 1, 2, 4])):
                text = _damaged(text, chance)
            path.write_text(text, encoding="utf-8")
            try:
                if check_file(path, tables) in _SENT:
                    parcel_of_file(path, OfferedTables("", tables, Precedence.UNNAMED)).text_to_file()
            except FileError as error:
                refused += 1
                if not all(fault.line and fault.cause.isprintable() for fault in error.faults):
                    raise AssertionError(f"Badly told: {error.faults}, of:\n{text}") from None
            except Exception as error:
                error.add_note(text)
                raise
    return refused


def refusals_of_damaged_drafts(tries: int) -> int:
    """Of the tables editor, whose notes name a file. One that is refused must be told of."""
    chance, refused, path = Random("draft"), 0, _SAMPLES / "house-rules.yaml"
    with TemporaryDirectory() as home, patch.dict(os.environ, MYTHFIRE_HOME=home):
        draft = TablesDraft.of(_SAMPLES / "tables.yaml", standard_tables())
        draft.keep(open_tables(path))
        draft.autosave.flush()
        *tables, notes = draft.autosave.path.read_text(encoding="utf-8").splitlines(keepends=True)
        for _ in range(tries):
            parts = ["".join(tables), notes.strip()]
            at = chance.randrange(len(parts))
            parts[at] = _damaged(parts[at], chance)
            draft.autosave.path.write_text("".join(parts), encoding="utf-8")
            try:
                kept, bad_news = last_tables_draft()
            except NewerReleaseError:
                continue
            if not (kept or bad_news):
                raise AssertionError(f"Dropped without a word:\n{''.join(parts)}")
            refused += bool(bad_news)
    return refused


def _damaged(text: str, chance: Random) -> str:
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    words = lines[at].replace(",", " ,").replace("[", "[ ").replace("]", " ]").replace("}", " }").split(" ")
    words[chance.randrange(len(words))] = chance.choice([*_JUNK, *chance.choices(text.split() or [""], k=20)])
    key = lines[at].partition(":")[0]
    cut = lines[at][: chance.randint(0, len(lines[at]))]
    lines[at] = chance.choice([*[" ".join(words)] * 3, f"{key}: {chance.choice(_JUNK)}", cut, chance.choice(lines)])
    return "\n".join(lines)
