"""Text as pictures, in pixels. A line is set in runs, each of one font, script and direction."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby, islice
from typing import NamedTuple

import pygame

from mythfire.ui.kit.text import bidi, font_files
from mythfire.ui.kit.text.font_files import file_with, has, is_bitmap, own_file
from mythfire.ui.kit.text.graphemes import cleaned, clusters, is_emoji, is_plain, shaped_script, visible
from mythfire.ui.kit.theme import TextStyle, Typeface

_SUPERSAMPLE = 4
_LARGEST_SUPERSAMPLED = 48
_CAPITAL_HEIGHT = 0.67
_EMOJI_HEIGHT = 1.1
_JOINER = "\u200d"


class _Run(NamedTuple):
    letters: str
    file: str
    start: int = 0
    """Where in the text it begins."""
    script: str = ""
    level: int = 0

    @property
    def rtl(self) -> bool:
        return self.level % 2 == 1

    def font(self, size: float) -> tuple[pygame.font.Font, float]:
        """With how much its pictures must be scaled to come out at this size."""
        font = font_files.font(self.file, size, self.script, self.rtl)
        return font, size * _EMOJI_HEIGHT / font.get_height() if is_bitmap(self.file) else 1

    def width(self, size: float) -> float:
        font, zoom = self.font(size)
        return font.size(cleaned(self.letters))[0] * zoom

    def ascent(self, size: float) -> int:
        font, zoom = self.font(size)
        return round(font.get_ascent() * zoom)

    def picture(self, size: float, color: str) -> pygame.Surface:
        font, zoom = self.font(size)
        picture = font.render(cleaned(self.letters), True, color)
        return picture if zoom == 1 else pygame.transform.smoothscale_by(picture, zoom)


@lru_cache(maxsize=1500)
def rendered(text: str, style: TextStyle, rtl: bool = False) -> tuple[pygame.Surface, float]:
    """The picture, and how far below its top the middle of the capitals lies. `rtl` is its paragraph's direction."""
    factor, runs = _factor(style), _runs(text, style, rtl)
    large = style.size * factor
    ascent = max((run.ascent(large) for run in runs), default=0)
    # A whole multiple of the factor keeps the scaled text from shifting by fractions of a pixel.
    ascent += -ascent % factor
    descent = style.size * (0.8 if any(run.script for run in runs) else 0.45)
    size = pygame.Vector2(int(width_of(text, style)) + 2, ascent // factor + int(descent) + 1)
    image = pygame.Surface(size * factor, pygame.SRCALPHA)
    image.fill((*pygame.Color(style.color)[:3], 0))
    x = 0.0
    for run in runs:
        if advance := run.width(large):
            image.blit(run.picture(large, style.color), (x, ascent - run.ascent(large)))
        x += advance + style.tracking * factor
    return pygame.transform.smoothscale(image, size), ascent / factor - style.size * _CAPITAL_HEIGHT / 2


@lru_cache(maxsize=8000)
def width_of(text: str, style: TextStyle) -> float:
    factor, runs = _factor(style), _runs(text, style, False)
    return sum(run.width(style.size * factor) for run in runs) / factor + style.tracking * max(0, len(runs) - 1)


@lru_cache(maxsize=500)
def caret_x(text: str, style: TextStyle, at: int, rtl: bool) -> float:
    """How far from the left a caret stands that follows the first `at` characters."""
    factor, runs = _factor(style), _runs(text, style, rtl)
    if not runs:
        return 0
    large = style.size * factor
    run = max((run for run in runs if run.start < max(1, at)), key=lambda run: run.start, default=runs[0])
    before, after = run.letters[: max(0, at - run.start)], run.letters[max(0, at - run.start) :]
    # Without the joiner, the letter before the caret would be measured in the form that ends a word.
    passed = run._replace(letters=before + _JOINER * bool(run.script == "Arab" and before and after)).width(large)
    left = sum(each.width(large) + style.tracking * factor for each in runs[: runs.index(run)])
    return (left + (run.width(large) - passed if run.rtl else passed)) / factor


@lru_cache(maxsize=1000)
def elided(text: str, style: TextStyle, width: float) -> str:
    if width_of(text, style) <= width:
        return text
    return text[: _length_that_fits(text, style, width - width_of("…", style))].rstrip() + "…"


@lru_cache(maxsize=1000)
def wrapped(text: str, style: TextStyle, width: float) -> tuple[tuple[str, bool], ...]:
    """Each line, and whether its paragraph is read from the right."""
    paragraphs = [(paragraph, bidi.is_right_to_left(paragraph)) for paragraph in text.strip().split("\n")]
    return tuple((line, rtl) for paragraph, rtl in paragraphs for line in _wrap(paragraph, style, width))


def _wrap(text: str, style: TextStyle, width: float) -> Iterator[str]:
    while (fit := _length_that_fits(text, style, width) or len(next(clusters(text), ""))) < len(text):
        space = text.rfind(" ", 1, fit + 1)
        # A path that is longer than a line breaks after a folder.
        slash = max(text.rfind("/", 1, fit), text.rfind("\\", 1, fit))
        cut = space if space > 0 else slash + 1 or fit
        yield text[:cut]
        text = text[cut:].lstrip()
    yield text


def _length_that_fits(text: str, style: TextStyle, width: float) -> int:
    most = int(max(0, width) * 6 / style.size) + 1
    # The longest emoji have fewer than 16 characters.
    ends = list(accumulate(map(len, islice(clusters(text[: most * 16]), most)), initial=0))
    low, high = 0, len(ends) - 1
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if width_of(text[: ends[middle]], style) <= width else (low, middle - 1)
    return ends[low]


def _factor(style: TextStyle) -> int:
    return _SUPERSAMPLE if style.size <= _LARGEST_SUPERSAMPLED else 1


def _runs(text: str, style: TextStyle, rtl: bool) -> list[_Run]:
    """From left to right."""
    file = _main_file(text, style.face)
    if not (rtl or style.tracking) and is_plain(text) and has(file, text):
        return [_Run(text, file)] if text else []
    runs: list[_Run] = []
    for piece in _pieces(text, file, rtl):
        last = runs[-1] if runs else None
        is_alike = last and (last.file, last.script, last.level) == (piece.file, piece.script, piece.level)
        if last and is_alike and (piece.script or not style.tracking or not visible(piece.letters)):
            runs[-1] = last._replace(letters=last.letters + piece.letters)
        else:
            runs.append(piece)
    return [runs[at] for at in bidi.visual_order([run.level for run in runs])]


def _main_file(text: str, face: Typeface) -> str:
    if face is Typeface.DISPLAY:
        letters = text if is_plain(text) else "".join(visible(c) for c in clusters(cleaned(text)) if not is_emoji(c))
        # Marcellus has no Greek or Cyrillic, and its 1 reads as I.
        if not has(own_file(face), letters) or any(map(str.isdigit, letters)):
            return own_file(Typeface.REGULAR)
    return own_file(face)


def _pieces(text: str, main_file: str, rtl: bool) -> Iterator[_Run]:
    """A run for each cluster, in the order of reading. A word whose letters join keeps to one font."""
    all_clusters = list(clusters(text))
    scripts = accumulate(all_clusters, lambda last, each: shaped_script(each) if visible(each) else last, initial="")
    levels, start = iter(bidi.levels(all_clusters, rtl=rtl)), 0
    for script, group in groupby(zip(all_clusters, islice(scripts, 1, None), strict=True), lambda pair: pair[1]):
        word = [cluster for cluster, _ in group]
        word_file = script and file_with("".join(map(visible, word)), main_file)
        for cluster in word:
            yield _Run(cluster, word_file or _file_for(cluster, main_file), start, script, next(levels))
            start += len(cluster)


@lru_cache(maxsize=4000)
def _file_for(cluster: str, main_file: str) -> str:
    letters, as_emoji = visible(cleaned(cluster)), is_emoji(cluster)
    whole = file_with(letters, main_file, is_emoji=as_emoji)
    return whole or file_with(letters[:1], main_file, is_emoji=as_emoji) or main_file
