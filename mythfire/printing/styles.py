"""The type and the colors of the printed pages."""

from enum import StrEnum
from typing import NamedTuple

from mythfire.art.palette import INK, LIVERY
from mythfire.battle.model.sides import Side
from mythfire.printing.paper import POINT

WHITE = "#ffffff"
GRAY = "#5c554d"
RULE = "#b8b0a2"
TINT = "#f7f2e7"
ACCENT = "#a34d1b"
SIDE_INK = {Side.WEST: "#b8591f", Side.EAST: "#1f5f8f"}
"""For lines and words on white."""
_PALE_WEST = "#f0b07e"

FLUSH_LEFT, CENTERED, FLUSH_RIGHT = 0.0, 0.5, 1.0


class PrintFace(StrEnum):
    DISPLAY = "Marcellus-Regular"
    REGULAR = "SourceSansPro-Regular"
    SEMIBOLD = "SourceSansPro-Semibold"
    BOLD = "SourceSansPro-Bold"


class PrintStyle(NamedTuple):
    size: float
    """In points."""
    face: PrintFace = PrintFace.REGULAR
    color: str = INK
    align: float = FLUSH_LEFT

    def colored(self, color: str) -> "PrintStyle":
        return self._replace(color=color)

    def sized(self, size: float) -> "PrintStyle":
        return self._replace(size=size)

    def aligned(self, align: float) -> "PrintStyle":
        return self._replace(align=align)

    @property
    def line(self) -> float:
        """From one line to the next, in millimeters."""
        return self.size * POINT * 1.27


TITLE = PrintStyle(22, PrintFace.DISPLAY)
HEADING = PrintStyle(13, PrintFace.DISPLAY, ACCENT)
BODY = PrintStyle(9.5)
STRONG = PrintStyle(9.5, PrintFace.SEMIBOLD)
SMALL = PrintStyle(8.3)
NOTE = PrintStyle(8.3, color=GRAY)
COLUMN_HEAD = PrintStyle(7.5, PrintFace.SEMIBOLD, GRAY)
NUMBER = PrintStyle(10, PrintFace.SEMIBOLD, align=CENTERED)


def lightened(shapes: str) -> str:
    """On paper West's ground is paler, which takes less ink, and sets off its figures in gray."""
    return shapes.replace(LIVERY[Side.WEST].ground, _PALE_WEST)
