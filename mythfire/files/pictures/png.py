"""Checking a PNG without drawing it."""

import struct
import zlib
from collections.abc import Iterator

from mythfire.common import limits

_SIGNATURE_BYTES = 8
_FRAME_BYTES = 12
"""Of a chunk: its length, its name and its checksum."""
_DRAWN = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}
"""For each color type."""
_MOST_BYTES_A_PIXEL = 9
_DAMAGED = "is a damaged PNG."


def plain_png(raw: bytes) -> bytes:
    """Without notes, such as who made it and where. Raises ValueError with the rest of a sentence."""
    try:
        chunks = [(name, chunk) for name, chunk in _chunks(raw) if name in _DRAWN]
        width, height, depth, color_type = struct.unpack_from(">IIBB", chunks[0][1], offset=8)
        if max(width, height) > limits.PICTURE_PIXELS:
            raise ValueError(f"is {width} by {height} pixels, and the limit is {limits.PICTURE_PIXELS} each way.")
        packed, stream = b"".join(chunk[8:-4] for name, chunk in chunks if name == b"IDAT"), zlib.decompressobj()
        pixels = stream.decompress(packed, width * height * _MOST_BYTES_A_PIXEL + 1)
        is_whole = stream.eof and 0 < width * height * depth * _CHANNELS[color_type] <= 8 * len(pixels)
    except (struct.error, zlib.error, LookupError):
        raise ValueError(_DAMAGED) from None
    if chunks[0][0] != b"IHDR" or not is_whole:
        raise ValueError(_DAMAGED)
    return raw[:_SIGNATURE_BYTES] + b"".join(chunk for _, chunk in chunks)


def _chunks(raw: bytes) -> Iterator[tuple[bytes, bytes]]:
    at, name = _SIGNATURE_BYTES, b""
    while name != b"IEND":
        length, name = struct.unpack_from(">I4s", raw, at)
        chunk = raw[at : at + length + _FRAME_BYTES]
        if zlib.crc32(chunk[4:-4]).to_bytes(4) != chunk[-4:]:
            raise ValueError(_DAMAGED)
        yield name, chunk
        at += len(chunk)
