"""Which font draws a letter: the game's own if it has it, or else one of the system's."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import fontpkg_marcellus
import pygame

from mythfire.ui.kit.theme import Typeface

_WIDE_FONTS = (
    *("notosans", "notosansarabic", "notosanshebrew", "dejavusans", "segoeui", "arialunicodems"),
    *("notosanscjksc", "microsoftyahei"),
)
_EMOJI_FONTS = ("notocoloremoji", "applecoloremoji", "segoeuiemoji", "twemoji")
_COMMONEST = {"cjk": "一", "hangul": "가"}
"""Of scripts with thousands of letters. A font that lacks this one is not asked for the others."""


@cache
def own_file(face: Typeface) -> str:
    package = fontpkg_marcellus if face is Typeface.DISPLAY else font_source_sans_pro
    return str(Path(package.__file__).parent / "files" / f"{face.value}.ttf")


@lru_cache(maxsize=8000)
def file_with(letters: str, preferred: str, *, is_emoji: bool = False) -> str | None:
    """A font that has all of them."""
    if not is_emoji and has(preferred, letters):
        return preferred
    script = unicodedata.name(letters[:1] or " ", "").partition(" ")[0].lower()
    return next((file for file in _system_files(script, is_emoji) if has(file, letters)), None)


def has(file: str, letters: str) -> bool:
    return all(_has(file, letter) for letter in letters)


@cache
def is_bitmap(file: str) -> bool:
    """A color emoji font may hold pictures of one size, whatever size is asked for."""
    return file not in map(own_file, Typeface) and font(file, 16).get_height() == font(file, 32).get_height()


@lru_cache(maxsize=120)
def font(file: str, size: float, script: str = "", rtl: bool = False) -> pygame.font.Font:
    pygame.font.init()
    opened = pygame.font.Font(file, max(1, round(size)))
    if script:
        opened.set_script(script)
    if rtl:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


@lru_cache(maxsize=200)
def _system_files(script: str, emoji_first: bool) -> list[str]:
    """The likeliest first, since each must be opened to be asked. `script` is the first word of a letter's name."""
    others = sorted(pygame.font.get_fonts(), key=lambda name: (script not in name, "sans" not in name, name))
    files = filter(None, map(pygame.font.match_font, (*_EMOJI_FONTS * emoji_first, *_WIDE_FONTS, *others)))
    return [file for file in dict.fromkeys(files) if has(file, _COMMONEST.get(script, ""))]


@cache
def _has(file: str, letter: str) -> bool:
    if letter == " ":
        return True
    try:
        # A font draws every letter that it lacks as the same box. The space gives an accent something to stand on.
        drawn, box = (font(file, 16).render(f" {each}", False, "white") for each in (letter, "\U0010fffd"))
    except (OSError, pygame.error):
        return False
    return pygame.image.tobytes(drawn, "P") != pygame.image.tobytes(box, "P")
