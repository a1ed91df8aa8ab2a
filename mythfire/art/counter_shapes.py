"""The outlines of the counters, 100 wide, on screen and on paper: West's are squares, East's are shields."""

from mythfire.art import svg
from mythfire.art.palette import INK, IVORY
from mythfire.battle.model.sides import Side

_WING = "M2 76Q-10 79 -16 70L-10 67Q-21 65 -24 54L-17 54Q-27 46 -27 29Q-15 42 -2 45Q8 49 7 64Q7 73 2 76Z"
FRAMES = {
    Side.WEST: "M5 0H95Q100 0 100 5V95Q100 100 95 100H5Q0 100 0 95V5Q0 0 5 0Z",
    Side.EAST: "M5 0H95Q100 0 100 5V58C100 90 76 105 50 105C24 105 0 90 0 58V5Q0 0 5 0Z",
}
LEFT_WING = svg.fill(_WING, IVORY) + svg.stroke(_WING, INK, 3)
WINGS = LEFT_WING + svg.mirrored(LEFT_WING, 100)
"""Either side of a counter in the air."""
