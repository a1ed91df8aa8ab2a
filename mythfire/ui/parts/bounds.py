"""The ends of a number that is stepped up and down."""

from collections.abc import Callable


def bounds(value: int, least: int, most: int) -> Callable[[int], str | None]:
    """Why a stepper cannot go down or up."""
    return {-1: f"The least is {least}." * (value <= least), 1: f"The most is {most:,}." * (value >= most)}.get
