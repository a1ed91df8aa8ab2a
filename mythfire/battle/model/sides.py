"""The two sides."""

from enum import StrEnum
from functools import cached_property


class Side(StrEnum):
    WEST = "west"
    EAST = "east"

    @cached_property
    def enemy(self) -> "Side":
        return Side.EAST if self is Side.WEST else Side.WEST

    @property
    def label(self) -> str:
        return self.value.title()
