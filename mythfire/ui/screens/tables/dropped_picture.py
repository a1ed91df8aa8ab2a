"""A picture that is dropped on the editor. A PNG past the limits is made smaller rather than refused."""

import io
import struct
from pathlib import Path

import pygame

from mythfire.battle.model.tables import Picture
from mythfire.common import limits
from mythfire.files.pictures.reading import picture_of
from mythfire.ui.board.own_figures import with_alpha
from mythfire.ui.parts.pictures import as_png

IMAGE_ENDINGS = (".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp")
"""Of the last few, the player is told that they will not do."""
_MOST_BYTES, _MOST_PIXELS = 32 * 2**20, 6000
_SHRUNK = 240
"""No PNG of so many pixels each way can pass the limit in bytes."""


def dropped_picture(path: Path) -> Picture:
    """Raises ValueError with the rest of a sentence that begins 'The picture'."""
    try:
        if not path.is_file():
            raise ValueError("is not a file.")
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES + 1)
        if len(raw) > _MOST_BYTES:
            raise ValueError(f"is larger than the limit of {_MOST_BYTES // 2**20} MB.")
        if Picture(raw).is_png:
            longest = max(struct.unpack_from(">II", raw, offset=16))
            if longest <= _MOST_PIXELS and (longest > limits.PICTURE_PIXELS or len(raw) > limits.PICTURE_BYTES):
                raw = _shrunk(raw)
        elif path.suffix.lower() != ".svg":
            raise ValueError("is neither an SVG nor a PNG.")
    except OSError as error:
        raise ValueError(f"cannot be read: {error.strerror}.") from None
    except (pygame.error, struct.error):
        raise ValueError("is a damaged PNG.") from None
    return picture_of(raw)


def _shrunk(raw: bytes) -> bytes:
    image = with_alpha(pygame.image.load(io.BytesIO(raw), "picture.png"))
    scale = min(1, _SHRUNK / max(image.size))
    return as_png(pygame.transform.smoothscale(image, [max(1, round(length * scale)) for length in image.size]))
