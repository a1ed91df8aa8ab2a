"""Each format's sample, damaged at random. It must be read, or refused with a line and a cause."""

import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mythfire.files.check import check_file
from mythfire.files.errors import FileError
from mythfire.files.formats.tables import OfferedTables, Precedence, open_tables
from mythfire.files.sharing.packing import parcel_of_file
from mythfire.files.sharing.parcel import ParcelKind

_SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE_NAMES = sorted(path.stem for path in _SAMPLES.glob("*.yaml"))
_SENT = {kind.file_kind for kind in ParcelKind}
_JUNK = [
    *("", "~", "[]", "{}", "[[a]]", "{a: b}", "[{}]", "*x", "&x", '"\\0"', ":", "\n", "\t", "!!python/name:os"),
    *("0", "-1", "1/0", "9" * 40, "9999", "½", "²", "٣", "N", "İ", "on", "../x", '"\\ud800"', "x" * 300),
    *("0910 to", "1107 to 9999", "1107 to 1107 to 1107", "author: [a]"),
    *("removed", "none", "impassable", "damaged", "house-rules", "../x.png", "a.svg", "data:image/png;base64,AAAA"),
]


def refusals_of_damaged(name: str, tries: int) -> int:
    chance, refused, tables = Random(name), 0, open_tables(_SAMPLES / "tables.yaml")
    sound = (_SAMPLES / f"{name}.yaml").read_text(encoding="utf-8")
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


def _damaged(text: str, chance: Random) -> str:
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    words = lines[at].replace(",", " ,").replace("[", "[ ").replace("]", " ]").replace("}", " }").split(" ")
    words[chance.randrange(len(words))] = chance.choice([*_JUNK, *chance.choices(text.split() or [""], k=20)])
    key = lines[at].partition(":")[0]
    cut = lines[at][: chance.randint(0, len(lines[at]))]
    lines[at] = chance.choice([*[" ".join(words)] * 3, f"{key}: {chance.choice(_JUNK)}", cut, chance.choice(lines)])
    return "\n".join(lines)
