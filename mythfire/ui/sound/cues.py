"""What there is to hear."""

from enum import Enum, auto

RATE = 44100
"""Samples a second."""


class Cue(Enum):
    STEPS = auto()
    TREAD = auto()
    HOOVES = auto()
    WINGS = auto()
    DICE = auto()
    CLASH = auto()
    BOW = auto()
    BOULDER = auto()
    FIRE = auto()
    THUNDER = auto()
    DEATH = auto()
    RALLY = auto()
    FALTER = auto()
    ARRIVAL = auto()
    DEPARTURE = auto()
    STANDARD = auto()
    SCORE = auto()
    TURN = auto()
    VICTORY = auto()
    LAMENT = auto()
    REFUSAL = auto()
