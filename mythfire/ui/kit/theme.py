"""Type and spacing. The colors are in `art.palette`."""

from enum import StrEnum
from typing import NamedTuple

from mythfire.art.palette import MUTED, TEXT

TOP_BAR = 56
LEFT_PANEL = 288
RIGHT_PANEL = 368
PADDING = 20
GAP = 8
BUTTON = 40
MAIN_BUTTON = 52


class Typeface(StrEnum):
    DISPLAY = "Marcellus-Regular"
    REGULAR = "SourceSansPro-Regular"
    SEMIBOLD = "SourceSansPro-Semibold"
    BOLD = "SourceSansPro-Bold"


class TextStyle(NamedTuple):
    size: float
    face: Typeface = Typeface.REGULAR
    color: str = TEXT
    tracking: float = 0

    def colored(self, color: str) -> "TextStyle":
        return TextStyle(self.size, self.face, color, self.tracking)

    def sized(self, size: float) -> "TextStyle":
        return TextStyle(size, self.face, self.color, self.tracking)

    @property
    def line(self) -> float:
        return round(self.size * 1.32)


TITLE = TextStyle(26, Typeface.DISPLAY)
NAME = TextStyle(19, Typeface.DISPLAY)
NUMBER = TextStyle(24, Typeface.SEMIBOLD)
ROW = TextStyle(16, Typeface.SEMIBOLD)
LABEL = TextStyle(15, Typeface.SEMIBOLD)
BODY = TextStyle(15)
NOTE = TextStyle(14, color=MUTED)
SMALL = TextStyle(13, color=MUTED)
HEAD = TextStyle(12, Typeface.SEMIBOLD, MUTED, tracking=1.5)
