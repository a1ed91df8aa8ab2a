"""A PDF to draw and write on. All that knows of fpdf2 is here."""

import cmath
import io
import logging
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache
from itertools import accumulate, takewhile
from typing import cast

from fpdf import FPDF, FPDFException, ViewerPreferences
from fpdf.drawing import BlendGroup, GraphicsStyle
from fpdf.enums import PathPaintRule, PDFResourceType, ResourceAccessPolicy
from fpdf.fonts import TTFFont
from fpdf.svg import SVGObject, apply_svg_transform_to_user_space_gradients

from mythfire.printing.font_search import own_font, system_font_with
from mythfire.printing.paper import POINT, Box, Paper
from mythfire.printing.styles import PrintFace, PrintStyle

# Both would tell the terminal of every table that they leave out of a font, and every part of an SVG that they skip.
for _library in ("fontTools", "fpdf"):
    logging.getLogger(_library).setLevel(logging.CRITICAL)

NO_BREAK = "\xa0"
"""A space at which no line ends."""

_FIRST_FORM = 100_000
"""fpdf2 numbers forms and raster images apart, yet names them alike."""
_FORM_REACH = 12_000
_LONGEST_LINE = 400
"""More letters than fit across a page."""
_MOST_SHRINKING = 0.7
_MIDDLE_TO_BASELINE = 0.32
_JOINERS = "\u200c\u200d"
_NO_GLYPH = "☐"


class _Drawing(BlendGroup):
    def get_bounding_box(self) -> tuple[float, float, float, float]:
        """It only clips, and the true one is slow to find."""
        return -_FORM_REACH, -_FORM_REACH, _FORM_REACH, _FORM_REACH


class _Writer(FPDF):
    """Adds what fpdf2 has no public call for. That is why its version is held to one minor release."""

    def add_form(self, document: str) -> int:
        """Keeps an SVG once, however often it is shown. Drawn afresh each time, a large map would take minutes."""
        catalog, style = self._resource_catalog, GraphicsStyle()
        catalog.next_xobject_index = max(catalog.next_xobject_index, _FIRST_FORM)
        style.auto_close, style.paint_rule = False, PathPaintRule.AUTO
        style.stroke_dash_pattern, style.stroke_dash_phase = (), 0
        shapes = SVGObject(document, resource_access_policy=ResourceAccessPolicy.NONE).base_group
        apply_svg_transform_to_user_space_gradients(shapes, pattern_cell=True)
        index = catalog.register_blend_form(_Drawing(shapes, style))
        # As a transparency group, it would make a printer flatten the page to pixels.
        vars(catalog.form_xobjects[-1][1]).pop("group")
        return index

    def show_form(self, index: int, at: complex, stretch: complex) -> None:
        """`stretch` is where the drawing's x of 1 goes, which both scales and turns it."""
        self._resource_catalog.add(PDFResourceType.X_OBJECT, index, self.page)
        a, b = stretch.real * self.k, -stretch.imag * self.k
        self._out(f"q {a:.5f} {b:.5f} {b:.5f} {-a:.5f} {self._spot(at)} cm /I{index} Do Q")

    @contextmanager
    def clipped_to(self, corners: Iterable[complex]) -> Iterator[None]:
        first, *rest = map(self._spot, corners)
        with self.local_context():
            self._out(f"{first} m {' l '.join(rest)} l h W n")
            yield

    @contextmanager
    def standing_for(self, text: str) -> Iterator[None]:
        """What is written meanwhile is searched and copied as this."""
        self._out(f"/Span <</ActualText <FEFF{text.encode('utf-16-be').hex()}>>> BDC")
        yield
        self._out("EMC")

    def _spot(self, at: complex) -> str:
        return f"{at.real * self.k:.2f} {(self.h - at.imag) * self.k:.2f}"


class Pdf:
    def __init__(self, paper: Paper, title: str) -> None:
        self._writer = writer = _Writer(unit="mm", format=paper.size)
        self._forms: dict[str, int] = {}
        self._fallbacks: list[str] = []
        self._letters: dict[PrintFace, dict[str, float]] = {}
        """Each face's, with their widths at one point."""
        self._width = lru_cache(maxsize=None)(self._width_at_one_point)
        self.missing_letters: set[str] = set()
        """Those that no font on this computer has."""
        for face in PrintFace:
            writer.add_font(face.name, fname=own_font(face))
            font = cast(TTFFont, writer.fonts[face.name.lower()])
            self._letters[face] = {chr(code): font.cw[code] / 1000 * POINT for code in font.cmap}
        writer.set_auto_page_break(False)
        writer.alias_nb_pages(None)  # type: ignore[arg-type]
        writer.c_margin = 0
        writer.set_title(_cleaned(title))
        writer.set_creator("Mythfire")
        writer.set_lang("en")
        writer.viewer_preferences = ViewerPreferences(print_scaling="None")

    @property
    def page(self) -> int:
        return self._writer.page

    def add_page(self) -> None:
        self._writer.add_page()

    def bookmark(self, name: str, level: int = 0) -> None:
        self._writer.start_section(name, level)

    @contextmanager
    def back_on_page(self, page: int) -> Iterator[None]:
        writer, last = self._writer, self.page
        writer.page, writer.current_font_is_set_on_page = page, False
        yield
        writer.page, writer.current_font_is_set_on_page = last, False

    def link(self, box: Box, page: int) -> None:
        self._writer.link(*box, self._writer.add_link(page=page))

    def finished(self) -> bytes:
        return bytes(self._writer.output())

    def draw(self, shapes: str, at: complex = 0, scale: float = 1, degrees: float = 0) -> None:
        """SVG shapes, with their origin at that spot."""
        if shapes not in self._forms:
            self._forms[shapes] = self._writer.add_form(f'<svg xmlns="http://www.w3.org/2000/svg">{shapes}</svg>')
        self._writer.show_form(self._forms[shapes], at, cmath.rect(scale, math.radians(degrees)))

    def image(self, png: bytes, box: Box) -> None:
        self._writer.image(io.BytesIO(png), *box, keep_aspect_ratio=True)

    def box(self, box: Box, fill: str = "", edge: str = "", width: float = 0.2, radius: float = 0) -> None:
        paint = f'fill="{fill or "none"}" stroke="{edge or "none"}" stroke-width="{width:.2f}"'
        self.draw(f'<rect width="{box.width:.2f}" height="{box.height:.2f}" rx="{radius:.2f}" {paint}/>', box.at(0, 0))

    def line(self, start: complex, end: complex, color: str, width: float = 0.2) -> None:
        way = end - start
        self.draw(f'<path d="M0 0L{way.real:.2f} {way.imag:.2f}" stroke="{color}" stroke-width="{width}"/>', start)

    @contextmanager
    def clipped_to(self, corners: Iterable[complex]) -> Iterator[None]:
        with self._writer.clipped_to(corners):
            yield
        self._writer.current_font_is_set_on_page = False

    def width_of(self, text: str, style: PrintStyle) -> float:
        text = _cleaned(text)
        return self._width(text, self.face_for(text, style.face)) * style.size

    def text(self, text: str, at: complex, style: PrintStyle, most: float = math.inf) -> float:
        """One line, with its middle at that height. It shrinks to fit `most`, and then is cut. Gives its width."""
        text, style = self.fitted(text, style, most)
        writer, width, face = self._writer, self.width_of(text, style), self.face_for(text, style.face)
        left, baseline = at.real - style.align * width, at.imag + _MIDDLE_TO_BASELINE * style.size * POINT
        writer.set_font(face.name, size=style.size)
        writer.set_text_color(style.color)
        if self._has_all(face, text):
            writer.text(left, baseline, text)
            return width
        shown = self._printable(text)
        with self._shaping(text), writer.standing_for(text) if shown != text else nullcontext():
            writer.set_xy(left, at.imag - style.line / 2)
            writer.cell(width, style.line, shown)
        # fpdf2 leaves the last fallback font set.
        writer.current_font_is_set_on_page = False
        return width

    def fitted(self, text: str, style: PrintStyle, most: float) -> tuple[str, PrintStyle]:
        text = _cleaned(text)
        if (width := self.width_of(text, style)) <= most:
            return text, style
        if most / width >= _MOST_SHRINKING:
            return text, style.sized(style.size * most / width * 0.999)
        style = style.sized(style.size * _MOST_SHRINKING)
        return text[: self._letters_within(text, style, most - self.width_of("…", style))].rstrip() + "…", style

    def wrapped(self, text: str, style: PrintStyle, width: float) -> Iterator[str]:
        space = self._width(" ", style.face) * style.size
        for paragraph in text.strip().splitlines():
            line, used = "", 0.0
            words = re.findall(rf"[\S{NO_BREAK}]+", paragraph)
            for word in (piece for whole in words for piece in self._pieces(whole, style, width)):
                needed = self.width_of(word, style)
                if line and used + space + needed > width:
                    yield line
                    line = ""
                line, used = (f"{line} {word}", used + space + needed) if line else (word, needed)
            yield line

    def _pieces(self, word: str, style: PrintStyle, width: float) -> Iterator[str]:
        """Of a word that is longer than a line, as whole sentences are in some scripts."""
        start = 0
        while rest := word[start : start + _LONGEST_LINE]:
            count = len(rest) if self.width_of(rest, style) <= width else self._letters_within(rest, style, width) or 1
            yield rest[:count]
            start += count

    def _letters_within(self, text: str, style: PrintStyle, width: float) -> int:
        face = self.face_for(text, style.face)
        ends = accumulate(self._width(letter, face) * style.size for letter in text)
        return sum(1 for _ in takewhile(lambda end: end <= width, ends))

    def _has_all(self, face: PrintFace, text: str) -> bool:
        return self._letters[face].keys() >= set(text)

    def face_for(self, text: str, face: PrintFace) -> PrintFace:
        """The display face has few letters, and its 1 reads as I."""
        unfit = face is PrintFace.DISPLAY and (any(map(str.isdigit, text)) or not self._has_all(face, text))
        return PrintFace.REGULAR if unfit else face

    def _width_at_one_point(self, text: str, face: PrintFace) -> float:
        if self._has_all(face, text):
            return sum(map(self._letters[face].__getitem__, text))
        shown = self._printable(text)
        self._writer.set_font(face.name, size=1)
        with self._shaping(text):
            return self._writer.get_string_width(shown)

    def _printable(self, text: str) -> str:
        """Adds the system's fonts that the text needs. A letter that none has becomes a box."""
        for letter in sorted(set(text) - self._letters[PrintFace.REGULAR].keys()):
            if (file := system_font_with(letter)) is None:
                self.missing_letters.add(letter)
            elif (family := str(file).lower()) not in self._fallbacks:
                self._writer.add_font(family, fname=file)
                self._fallbacks.append(family)
                self._writer.set_fallback_fonts(self._fallbacks, exact_match=False)
        return "".join(_NO_GLYPH if letter in self.missing_letters else letter for letter in text)

    @contextmanager
    def _shaping(self, text: str) -> Iterator[None]:
        """Joins and orders the letters of scripts such as Arabic. It is too slow for all the text."""
        # Where HarfBuzz does not load, they are still there, each by itself.
        with suppress(FPDFException):
            self._writer.set_text_shaping(True, direction="rtl" if reads_from_the_right(text) else "ltr")
        yield
        self._writer.set_text_shaping(False)


def reads_from_the_right(text: str) -> bool:
    """Whether it is written in such a language, and does not just hold a name in one."""
    kinds = [] if text.isascii() else list(map(unicodedata.bidirectional, text))
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def _cleaned(text: str) -> str:
    """On one line, and without what has no shape of its own."""
    text = text[:_LONGEST_LINE]
    if text.isascii() and text.isprintable():
        return text
    letters = unicodedata.normalize("NFC", " ".join(text.split()))
    shown = (
        letter for letter in letters if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or letter in _JOINERS
    )
    return "".join(letter for letter in shown if not "\ufe00" <= letter <= "\ufe0f")
