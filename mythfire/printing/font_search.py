"""The font files: the game's own, and the system's for the letters that those lack."""

import os
import struct
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
import fontpkg_marcellus
from fontTools.ttLib import TTFont, TTLibError

from mythfire.printing.styles import PrintFace

_FOLDERS = (
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
)
_WIDE_FONTS = ("notosans-regular", "dejavusans", "segoeui", "arial unicode", "notosanscjk-regular", "msyh", "malgun")
_NEEDED_TABLES = {"cmap", "head", "hmtx", "name", "OS/2", "post"}
_OUTLINE_TABLES, _COLOR_TABLES = {"glyf", "CFF "}, {"CBDT", "COLR", "sbix", "SVG "}


def own_font(face: PrintFace) -> Path:
    package = fontpkg_marcellus if face is PrintFace.DISPLAY else font_source_sans_pro
    return Path(package.__file__).parent / "files" / f"{face.value}.ttf"


@lru_cache(maxsize=4000)
def system_font_with(letter: str) -> Path | None:
    script = unicodedata.name(letter, "").partition(" ")[0].lower()
    return next((file for file in _likeliest_first(script) if ord(letter) in _letters_in(file)), None)


@lru_cache(maxsize=200)
def _likeliest_first(script: str) -> list[Path]:
    """Since each must be opened to be asked. `script` is the first word of a letter's name."""

    def rank(file: Path) -> tuple[bool, bool, bool, int, str]:
        name = file.stem.lower()
        is_styled = any(style in name for style in ("bold", "italic", "oblique", "light", "thin", "black", "mono"))
        return is_styled, script not in name and name not in _WIDE_FONTS, "sans" not in name, len(name), name

    return sorted(_system_fonts(), key=rank)


@cache
def _system_fonts() -> list[Path]:
    folders = (os.path.expanduser(os.path.expandvars(folder)) for folder in _FOLDERS)  # noqa: PTH111 (it may be unset)
    files = (Path(folder, name) for top in folders for folder, _, names in os.walk(top) for name in names)
    return [file for file in files if file.suffix.lower() in (".ttf", ".otf", ".ttc")]


@cache
def _letters_in(file: Path) -> frozenset[int]:
    """None, of a font that cannot be printed in plain outlines. Apple's last resort has a box for every letter."""
    try:
        with TTFont(file, fontNumber=0, lazy=True) as font:
            tables = set(font.keys())
            is_plain = tables >= _NEEDED_TABLES and tables & _OUTLINE_TABLES and not tables & _COLOR_TABLES
            return frozenset(font.getBestCmap() or () if is_plain and file.stem != "LastResort" else ())
    except (OSError, TTLibError, struct.error, AssertionError, LookupError, ValueError):
        return frozenset()
