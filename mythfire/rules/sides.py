"""The two sides."""

from enum import StrEnum


class Side(StrEnum):
    WEST = "west"
    EAST = "east"

    @property
    def enemy(self) -> "Side":
        return _ENEMY[self]

    @property
    def label(self) -> str:
        return self.value.title()


_ENEMY = {Side.WEST: Side.EAST, Side.EAST: Side.WEST}
