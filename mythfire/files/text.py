"""A file's bytes as text, in whichever Unicode form an editor saved them."""

import codecs
from pathlib import Path

from mythfire.files import limits
from mythfire.files.faults import file_error

_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, errors: str = "strict") -> str:
    raw = _read_bytes(path)
    encoding = next((name for mark, name in _MARKED if raw.startswith(mark)), None) or _unmarked_encoding(raw)
    try:
        text = raw.decode(encoding, errors)
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise file_error(path, "This is not Unicode text. Save the file as UTF-8.", line) from None
    # Text copied from a web page has no-break spaces, which YAML takes for letters.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")


def _unmarked_encoding(raw: bytes) -> str:
    if raw[1:2] == raw[3:4] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if raw[0:1] == raw[2:3] == b"\0" else "utf-8-sig"


def _read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise file_error(path, "This is a folder, not a file.")
        if not path.is_file():
            raise file_error(path, "This is not an ordinary file." if path.exists() else "There is no such file.")
        with path.open("rb") as file:
            raw = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise file_error(path, f"The file cannot be read: {error.strerror}.") from None
    if len(raw) > limits.FILE_BYTES:
        raise file_error(path, f"The file is larger than the limit of {limits.FILE_BYTES // 2**20} MB.")
    return raw
