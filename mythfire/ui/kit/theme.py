"""Colors, type and spacing."""

from enum import StrEnum
from typing import NamedTuple

from mythfire.battle.model.sides import Side

TABLE = "#101317"
PANEL = "#181c22"
CARD = "#222730"
CARD_LIT = "#2d343f"
LINE = "#353c47"
LINE_LIT = "#5a6472"
TEXT = "#efe6d2"
MUTED = "#b0afa6"
FAINT = "#7c8188"
WARNING = "#f08a76"
WARNING_GROUND = "#34252a"
GOOD = "#8fb98a"
GOLD = "#e6b84f"
GOLD_LIT = "#f2ca6c"
SELECTION = "#5c4a1f"
INK = "#1d1512"
IVORY = "#f7ecd2"
PARCHMENT = "#d6ccb2"
DANGER = "#a82a22"
LEADERSHIP = "#5b2f7a"

TOP_BAR = 56
LEFT_PANEL = 288
RIGHT_PANEL = 368
PADDING = 20
GAP = 8
BUTTON = 40
MAIN_BUTTON = 52


class Livery(NamedTuple):
    ground: str
    figure: str
    accent: str
    numbers: str
    edge: str
    text: str


LIVERY = {
    Side.WEST: Livery("#dc8549", INK, IVORY, IVORY, "#6b3417", "#eb9d66"),
    Side.EAST: Livery("#1f5f8f", IVORY, "#8fd0ea", "#10283c", "#0d2a42", "#7dbbe6"),
}


class Face(StrEnum):
    DISPLAY = "Marcellus-Regular"
    REGULAR = "SourceSansPro-Regular"
    SEMIBOLD = "SourceSansPro-Semibold"
    BOLD = "SourceSansPro-Bold"


class Style(NamedTuple):
    size: float
    face: Face = Face.REGULAR
    color: str = TEXT
    tracking: float = 0

    def colored(self, color: str) -> "Style":
        return Style(self.size, self.face, color, self.tracking)

    def sized(self, size: float) -> "Style":
        return Style(size, self.face, self.color, self.tracking)

    @property
    def line(self) -> float:
        return round(self.size * 1.32)


TITLE = Style(26, Face.DISPLAY)
NAME = Style(19, Face.DISPLAY)
NUMBER = Style(24, Face.SEMIBOLD)
ROW = Style(16, Face.SEMIBOLD)
LABEL = Style(15, Face.SEMIBOLD)
BODY = Style(15)
NOTE = Style(14, color=MUTED)
SMALL = Style(13, color=MUTED)
HEAD = Style(12, Face.SEMIBOLD, MUTED, tracking=1.5)
