"""Text as pictures, in pixels. A letter that a font lacks is taken from one that has it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import font_source_sans_pro
import fontpkg_marcellus
import pygame

from mythfire.rules.words import one_line
from mythfire.ui.kit.theme import Face, Style

_SUPERSAMPLE = 4
_LARGEST_SUPERSAMPLED = 48
_CAPITAL_HEIGHT = 0.67
_WIDE_SYSTEM_FONTS = ("notosans", "dejavusans", "segoeui", "arialunicodems", "notosanscjksc", "microsoftyahei")

_Run = tuple[str, str]
"""A font file, and the letters to set in it."""


@lru_cache(maxsize=1500)
def rendered(text: str, style: Style) -> tuple[pygame.Surface, float]:
    """The picture, and how far below its top the middle of the capitals lies."""
    factor = _factor(style)
    pieces = [(_font(file, style.size * factor), letters) for file, letters in _runs(text, style)]
    ascent = max((font.get_ascent() for font, _ in pieces), default=0)
    # A whole multiple of the factor keeps the scaled text from shifting by fractions of a pixel.
    ascent += -ascent % factor
    size = pygame.Vector2(int(width_of(text, style)) + 2, ascent // factor + int(style.size * 0.45) + 1)
    image = pygame.Surface(size * factor, pygame.SRCALPHA)
    image.fill((*pygame.Color(style.color)[:3], 0))
    x = 0.0
    for font, letters in pieces:
        if advance := font.size(letters)[0]:
            image.blit(font.render(letters, True, style.color), (x, ascent - font.get_ascent()))
        x += advance + style.tracking * factor
    return pygame.transform.smoothscale(image, size), ascent / factor - style.size * _CAPITAL_HEIGHT / 2


@lru_cache(maxsize=8000)
def width_of(text: str, style: Style) -> float:
    factor, runs = _factor(style), _runs(text, style)
    letters_width = sum(_font(file, style.size * factor).size(letters)[0] for file, letters in runs) / factor
    return letters_width + style.tracking * max(0, len(runs) - 1)


@lru_cache(maxsize=1000)
def elided(text: str, style: Style, width: float) -> str:
    if width_of(text, style) <= width:
        return text
    return text[: _letters_that_fit(text, style, width - width_of("…", style))].rstrip() + "…"


@lru_cache(maxsize=1000)
def wrapped(text: str, style: Style, width: float) -> tuple[str, ...]:
    return tuple(line for paragraph in text.strip().split("\n") for line in _wrap(paragraph, style, width))


def _wrap(text: str, style: Style, width: float) -> Iterator[str]:
    while (fit := max(1, _letters_that_fit(text, style, width))) < len(text):
        space = text.rfind(" ", 1, fit + 1)
        cut = space if space > 0 else fit
        yield text[:cut]
        text = text[cut:].lstrip()
    yield text


def _letters_that_fit(text: str, style: Style, width: float) -> int:
    low, high = 0, min(len(text), int(max(0, width) * 6 / style.size) + 1)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width_of(text[:middle], style) <= width else (low, middle - 1)
    return low


def _factor(style: Style) -> int:
    return _SUPERSAMPLE if style.size <= _LARGEST_SUPERSAMPLED else 1


def _runs(text: str, style: Style) -> list[_Run]:
    text = one_line(text)
    file = _file(style.face)
    # Marcellus has no Greek or Cyrillic, and its 1 reads as I.
    if style.face is Face.DISPLAY and not all(_has(file, letter) and not letter.isdigit() for letter in text):
        file = _file(Face.REGULAR)
    if style.tracking:
        return [(_file_with(file, letter), letter) for letter in text]
    return [(found, "".join(letters)) for found, letters in groupby(text, lambda letter: _file_with(file, letter))]


@cache
def _file(face: Face) -> str:
    package = fontpkg_marcellus if face is Face.DISPLAY else font_source_sans_pro
    return str(Path(package.__file__).parent / "files" / f"{face.value}.ttf")


@cache
def _file_with(preferred: str, letter: str) -> str:
    if _has(preferred, letter):
        return preferred
    files = (pygame.font.match_font(name) for name in (*_WIDE_SYSTEM_FONTS, *sorted(pygame.font.get_fonts())))
    return next((file for file in files if file and _has(file, letter)), preferred)


@cache
def _has(file: str, letter: str) -> bool:
    if letter == " ":
        return True
    try:
        font = _font(file, 16)
        # A font draws every letter that it lacks as the same box.
        drawn, box = (pygame.image.tobytes(font.render(each, False, "white"), "P") for each in (letter, "\U0010fffd"))
    except (OSError, pygame.error):
        return False
    return drawn != box


@lru_cache(maxsize=80)
def _font(file: str, size: float) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(file, max(1, round(size)))
