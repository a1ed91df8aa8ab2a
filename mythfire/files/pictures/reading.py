"""The `picture` of a creature: a file within the folder of its tables, or the picture itself as text."""

import base64
import binascii
import os
import re
from functools import lru_cache
from pathlib import Path, PureWindowsPath

from mythfire.battle.model.tables import Picture
from mythfire.common import limits
from mythfire.common.words import shortened
from mythfire.files.pictures.png import plain_png
from mythfire.files.pictures.svg import plain_svg
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.writing import Embedded

NO_PICTURE = "none"
PICTURE_ENDINGS = (".svg", ".png")
_EMBEDDED = re.compile(r"data:image/[a-z+]+;base64,")
_TOO_LARGE = f"is larger than the limit of {limits.PICTURE_BYTES // 1024} KB."


def read_picture(node: Node) -> Picture | None:
    written = str(node.value).strip()
    if written.lower() in ("", NO_PICTURE):
        return None
    embedded = _EMBEDDED.match(written)
    try:
        return picture_of(_decoded(written[embedded.end() :]) if embedded else _bytes_beside(node.path, written))
    except ValueError as error:
        node.add_fault(f"The picture {error}" if embedded else f"The picture '{shortened(written, 80)}' {error}")
        return None


@lru_cache(maxsize=64)
def picture_of(raw: bytes) -> Picture:
    """Raises ValueError with the rest of a sentence that begins 'The picture'."""
    if len(raw) <= limits.PICTURE_BYTES:
        picture = Picture(plain_png(raw) if Picture(raw).is_png else plain_svg(raw))
        if len(picture.content) <= limits.PICTURE_BYTES:
            return picture
    raise ValueError(_TOO_LARGE)


def picture_data(picture: Picture) -> Embedded:
    return Embedded("image/png" if picture.is_png else "image/svg+xml", picture.content)


def _decoded(text: str) -> bytes:
    try:
        return base64.b64decode("".join(text.split()), validate=True)
    except (binascii.Error, ValueError):
        raise ValueError("that is written here is damaged.") from None


def _bytes_beside(file: Path, name: str) -> bytes:
    if not name.lower().endswith(PICTURE_ENDINGS) or not name.isprintable():
        raise ValueError("should be the name of a file that ends in .svg or .png.")
    folder = Path(os.path.realpath(file)).parent
    outside = ValueError("must be in the folder of this file, or in a folder within that.")
    # Before the disk is asked, since on Windows a path may name another computer.
    if PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts:
        raise outside
    try:
        path = Path(os.path.realpath(_in_any_case(folder / name.replace("\\", "/"))))
        if not path.is_relative_to(folder):
            raise outside
        if not path.is_file():
            raise ValueError("is not beside this file.")
        with path.open("rb") as opened:
            return opened.read(limits.PICTURE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}.") from None


def _in_any_case(path: Path) -> Path:
    """A name that works on Windows should work everywhere."""
    if path.exists() or not path.parent.is_dir():
        return path
    return min((each for each in path.parent.iterdir() if each.name.lower() == path.name.lower()), default=path)
