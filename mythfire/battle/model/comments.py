"""What a viewer has written and drawn on a replay. No rule reads it."""

from typing import NamedTuple

from mythfire.geometry.hexes import Hex, hex_name


class Arrow(NamedTuple):
    """One that ends where it starts is a ring around that hex."""

    start: Hex
    end: Hex

    def __str__(self) -> str:
        return " to ".join(map(hex_name, dict.fromkeys(self)))


class Comment(NamedTuple):
    at: int
    """The number of orders played."""
    text: str = ""
    arrows: tuple[Arrow, ...] = ()

    @property
    def is_empty(self) -> bool:
        return not (self.text or self.arrows)
