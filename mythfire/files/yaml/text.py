"""A file's text, without the unseen characters that copying leaves where YAML cannot bear them."""

import re
from pathlib import Path

from yaml.reader import Reader, ReaderError

from mythfire.common import limits
from mythfire.files.errors import file_error

NOT_UTF8 = "This is not plain text in UTF-8. Save the file as plain text, with the encoding UTF-8."

_NO_WIDTH = "\xad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
_ODD_SPACES = "\xa0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
_UNSEEN = _NO_WIDTH + _ODD_SPACES
UNSEEN = re.compile(f"[{_UNSEEN}]")
_SEEN = dict.fromkeys(map(ord, _NO_WIDTH)) | dict.fromkeys(map(ord, _ODD_SPACES), " ")
# A line's start, with its key, and its end. After a backslash, a line goes on with quoted text.
_MARGINS = re.compile(
    rf"^(?<!\\\n)(?=.*[{_UNSEEN}])[- {_UNSEEN}]*+(?:\w++[{_UNSEEN}]*+:[ {_UNSEEN}]*+)?"
    rf"|(?<![ {_UNSEEN}])[ {_UNSEEN}]++$",
    re.MULTILINE,
)


class _Decoder(Reader):
    def check_printable(self, data: str) -> None:
        """Left to the parser, so that what comes before a damaged line can still be had."""


def read_text(path: Path, *, up_to_damage: bool = False) -> str:
    raw = _read_bytes(path)
    try:
        return _decoded(raw)
    except ReaderError as error:
        sound = _decoded(raw[: error.position])
        if up_to_damage:
            return sound
        raise file_error(path, NOT_UTF8, sound.count("\n") + 1) from None


def as_seen(text: str) -> str:
    """Without characters that have no width, and with plain spaces for the other kinds."""
    return text if text.isascii() else text.translate(_SEEN)


def _decoded(raw: bytes) -> str:
    text: str = _Decoder(raw).buffer.removesuffix("\0").removeprefix("\ufeff")
    # Text copied from a web page has no-break spaces, which YAML takes for letters.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return _MARGINS.sub(lambda found: as_seen(found[0]), text) if UNSEEN.search(text) else text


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
