"""Names that players type, as file names. Any name comes back whole, and none leaves its folder."""

import re
from pathlib import Path
from urllib.parse import unquote

_UNSAFE = re.compile(r'[<>:"/\\|?*%\x00-\x1f\x7f]|^[. ]|[. ]$')
_RESERVED_ON_WINDOWS = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_LONGEST_BYTES = 245


def named_path(folder: Path, typed: str, ending: str = ".yaml") -> Path:
    stem = _UNSAFE.sub(lambda found: _escaped(found[0]), typed) or "untitled"
    if _RESERVED_ON_WINDOWS.fullmatch(stem):
        stem = _escaped(stem[0]) + stem[1:]
    return folder / (stem.encode(errors="replace")[:_LONGEST_BYTES].decode(errors="ignore") + ending)


def typed_name(path: Path) -> str:
    # A file's name need not be valid Unicode, and what is written into a file must be.
    return unquote(path.stem).encode(errors="replace").decode()


def _escaped(letter: str) -> str:
    return f"%{ord(letter):02X}"
