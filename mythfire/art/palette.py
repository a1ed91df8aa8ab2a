"""The game's colors, and each side's."""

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
LESSON = "#35e0a1"
"""Of a lesson's marks and a replay's comments. No other mark on the board has it."""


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
