"""Text as a reader counts it: a letter with its accents, a flag or a family of emoji is one grapheme cluster."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

_PLAIN = re.compile("[ -~\xa1-\xac\xae-\u02ff\u0370-\u0482\u1e00-\u1fff\u2010-\u2027\u2030-\u205e\u2190-\u22ff]*")
_SHAPED_SCRIPTS = (
    "Arab Hebr Syrc Thaa Nkoo Adlm Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Thai Laoo Tibt Mymr Khmr Mong"
)
_SHAPED = "|".join(rf"(?P<{code}>\p{{scx={code}}})" for code in _SHAPED_SCRIPTS.split())
_EMOJI = r"\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}[\ufe0f\u200d\u20e3\p{Emoji_Modifier}]"
_SPACING = re.compile(r"\r\n|[\s\x00-\x1f\x7f-\x9f]")
_TYPESETTING = re.compile("[\xad\u200b\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff\ufffe\uffff]")
"""Hints for line breaks and the like. Joiners, direction marks and variation selectors are part of the spelling."""


def is_plain(text: str) -> bool:
    """Whether each character is a letter by itself, and is read from the left."""
    return _PLAIN.fullmatch(text) is not None


def cleaned(text: str) -> str:
    """On one line, and without the invisible characters that come along with text copied from a page."""
    return _SPACING.sub(" ", _TYPESETTING.sub("", text))


def clusters(text: str) -> Iterator[str]:
    return iter(text) if is_plain(text) else (found[0] for found in _pattern(r"\X").finditer(text))


def boundaries(text: str) -> list[int]:
    """Where it can be cut, or a caret can stand."""
    return list(accumulate(map(len, clusters(text)), initial=0))


@lru_cache(maxsize=4000)
def visible(cluster: str) -> str:
    """The characters that need a glyph."""
    return cluster if is_plain(cluster) else str(_pattern(r"\p{Default_Ignorable_Code_Point}").sub("", cluster))


@lru_cache(maxsize=4000)
def is_emoji(cluster: str) -> bool:
    return not is_plain(cluster) and bool(_pattern(_EMOJI).match(cluster))


@lru_cache(maxsize=4000)
def shaped_script(cluster: str) -> str:
    """The ISO 15924 code of a script whose letters join or change places. Empty for any other."""
    if is_plain(cluster) or not unicodedata.category(cluster[0]).startswith("L"):
        return ""
    found = _pattern(_SHAPED).match(cluster)
    return found.lastgroup if found else ""


@cache
def _pattern(source: str) -> Any:
    # It is slow to import, and plain text never needs it.
    import regex  # type: ignore[import-untyped]

    return regex.compile(source)
