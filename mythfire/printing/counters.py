"""The face of a printed counter or marker. All are cut square, with a name along the foot."""

from functools import cache
from typing import NamedTuple

from mythfire.art import svg
from mythfire.art.counter_shapes import FRAMES
from mythfire.art.palette import INK, LIVERY
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature
from mythfire.battle.text.abilities import attack_label, range_label, speed_label
from mythfire.printing.paper import INCH, POINT, Box, box_around
from mythfire.printing.pdf import Pdf
from mythfire.printing.portraits import draw_portrait
from mythfire.printing.styles import CENTERED, SIDE_INK, WHITE, PrintFace, PrintStyle, lightened

COUNTER_SIZE = INCH / 2

# In hundredths of a counter. The white round its face forgives a crooked cut.
_BORDER, _BAND_BOTTOM, _FACE_BOTTOM, _NAME_MIDDLE = 4, 26, 84, 91
_NUMBER_SIZE, _NAME_SIZE = 22, 13.5
_FRAME_HEIGHTS = {Side.WEST: 100, Side.EAST: 105}
_RANGE_DISC = 17 + 40j
_RANGE_SIZES = {1: 18, 2: 15, 3: 13}
"""By how many signs it has."""


class UnitCounter(NamedTuple):
    creature: Creature
    side: Side
    name: str = ""

    def draw(self, pdf: Pdf, center: complex, size: float = COUNTER_SIZE) -> None:
        creature, side, box, unit = self.creature, self.side, box_around(center, size, size), size / 100
        reach, livery = range_label(creature), LIVERY[side]
        pdf.draw(_blank_face(side), box.at(0, 0), unit)
        height = (_FACE_BOTTOM - _BAND_BOTTOM - 3) * (1 if side is Side.WEST else 0.96)
        middle = complex(50 if reach == "1" else 56, _BAND_BOTTOM + 1.5 + height / 2)
        draw_portrait(pdf, creature, side, box.at(0, 0) + middle * unit, height * unit)
        if reach != "1":
            disc = box.at(0, 0) + _RANGE_DISC * unit
            pdf.draw(svg.disc(0, 0, 11, livery.figure), disc, unit)
            pdf.text(reach, disc, _bold(_RANGE_SIZES.get(len(reach), 9) * unit, livery.numbers), 20 * unit)
        self._draw_band(pdf, box.inset(_BORDER * unit, _BORDER * unit)._replace(height=(_BAND_BOTTOM - _BORDER) * unit))
        _draw_name(pdf, self.name, box)

    def _draw_band(self, pdf: Pdf, band: Box) -> None:
        numbers = [attack_label(self.creature), str(self.creature.defense), speed_label(self.creature)]
        style = _bold(band.width * _NUMBER_SIZE / (100 - 2 * _BORDER), LIVERY[self.side].numbers)
        style = style.sized(style.size * min(1, band.width * 0.76 / pdf.width_of("".join(numbers), style)))
        widths = [pdf.width_of(text, style) for text in numbers]
        padding = (band.width - sum(widths)) / len(numbers)
        for at, (text, cell) in enumerate(zip(numbers, band.split([each + padding for each in widths]), strict=True)):
            pdf.text(text, cell.center, style)
            if at:
                pdf.draw(svg.stroke("M0 -28V28", style.color, 4, 0.55), cell.at(0, 0.5), band.height / 100)


class Marker(NamedTuple):
    emblem: str
    """SVG within 50 of the origin."""
    name: str
    side: Side | None = None
    """Whose outline it has."""
    letter: str = ""

    def draw(self, pdf: Pdf, center: complex, size: float = COUNTER_SIZE) -> None:
        box, unit = box_around(center, size, size), size / 100
        if self.side:
            pdf.draw(_on_the_face(svg.stroke(FRAMES[self.side], SIDE_INK[self.side], 4), self.side), box.at(0, 0), unit)
        pdf.draw(self.emblem, box.at(0.5, 0.43), unit * 0.62)
        if self.letter:
            pdf.draw(svg.disc(0, 0, 14, INK), box.at(0.8, 0.2), unit)
            pdf.text(self.letter, box.at(0.8, 0.2), _bold(21 * unit, WHITE))
        _draw_name(pdf, self.name, box)


def side_token(side: Side, *, filled: bool = True) -> str:
    """The side's bare shape, within 50 of the origin."""
    frame = FRAMES[side]
    return svg.placed(
        svg.fill(frame, LIVERY[side].ground if filled else WHITE) + svg.stroke(frame, SIDE_INK[side], 14), -50, -52
    )


def _bold(height: float, color: str) -> PrintStyle:
    return PrintStyle(height / POINT, PrintFace.BOLD, color, CENTERED)


def _draw_name(pdf: Pdf, name: str, box: Box) -> None:
    if name:
        style = _bold(_NAME_SIZE * box.width / 100, INK)._replace(face=PrintFace.SEMIBOLD)
        pdf.text(name, box.at(0.5, _NAME_MIDDLE / 100), style, box.width * 0.92)


def _on_the_face(shapes: str, side: Side) -> str:
    across, down = (100 - 2 * _BORDER) / 100, (_FACE_BOTTOM - _BORDER) / _FRAME_HEIGHTS[side]
    return f'<g transform="translate({_BORDER} {_BORDER}) scale({across} {down:.4f})">{shapes}</g>'


@cache
def _blank_face(side: Side) -> str:
    livery, frame = LIVERY[side], FRAMES[side]
    band = (_BAND_BOTTOM - _BORDER) * _FRAME_HEIGHTS[side] / (_FACE_BOTTOM - _BORDER)
    top = svg.fill(f"M5 0H95Q100 0 100 5V{band:.1f}H0V5Q0 0 5 0Z", livery.figure)
    return _on_the_face(lightened(svg.fill(frame, livery.ground)) + top + svg.stroke(frame, livery.edge, 2), side)
