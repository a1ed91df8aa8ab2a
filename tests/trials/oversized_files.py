"""A file past each limit."""

from collections.abc import Callable

from mythfire.common import limits
from mythfire.files.storage.folders import STANDARD_TABLES

HEAD = "mythfire: battle 1\n"
_WAR = "mythfire: campaign 1\ntheatre: hellas\n"


def _aliases(first: str, wrap: Callable[[str], str], levels: int) -> str:
    return f"{HEAD}a0: &a0 {first}\n" + "".join(f"a{n + 1}: &a{n + 1} {wrap(f'*a{n}')}\n" for n in range(levels))


def _tiles(places: range) -> str:
    return "mythfire: map 1\ntiles:\n" + "".join(f"  - plain {place:04d}\n" for place in places)


def _battle(west: str, orders: int = 0) -> str:
    sides = f"west: {{units: [{west}]}}\neast: {{units: [man 1112]}}\n"
    return f"{HEAD}map: open-plain\n{sides}orders:\n" + "  - end\n" * orders


def _tables(old: str, new: str) -> str:
    return STANDARD_TABLES.read_text(encoding="utf-8").replace(old, new, 1)


PAST_A_LIMIT: dict[str, tuple[Callable[[], str], str]] = {
    "bytes": (lambda: HEAD + "#" * limits.FILE_BYTES, "8 MB"),
    "nesting": (lambda: HEAD + "title: " + "[" * 5000, "nested deeper"),
    "nesting in 8 MB": (lambda: HEAD + "title: " + "[" * (limits.FILE_BYTES - 99), "nested deeper"),
    "values in 8 MB": (lambda: HEAD + "title: [" + "a," * (limits.FILE_BYTES // 2 - 99) + "]", "200,000 values"),
    "values": (lambda: HEAD + "title: [" + "a," * limits.YAML_NODES + "]", "200,000 values"),
    "values beside orders": (lambda: HEAD + "west:\neast:\nroads: [" + "a," * 40_000 + "]", "40,000 values"),
    "spaces in a number": (lambda: "mythfire: army 1\nunits: {man: 1" + " " * 300_000 + "x}", "whole number"),
    "values by alias": (lambda: _aliases("[a]", lambda name: f"[{name}, {name}]", 25), "200,000 values"),
    "nesting by alias": (lambda: _aliases("a", lambda name: "[" * 20 + name + "]" * 20, 3), "nested deeper"),
    "bytes by alias": (lambda: _aliases("a" * 2**20, lambda name: f"[{name}, {name}]", 4), "8 MB"),
    "alias of itself": (lambda: HEAD + "title: &a [*a]", "refers to nothing"),
    "tiles": (lambda: _tiles(range(limits.TILES + 1)), "limit of 127"),
    "rows": (lambda: _tiles(range(15)), "more than 100 columns or rows"),
    "road": (lambda: "mythfire: tile 1\nroads: [[" + "0400, 0401, " * 31 + "]]", "limit of 60"),
    "roads": (lambda: "mythfire: tile 1\nroads: [" + "[0400, 0401], " * 25 + "]", "limit of 24"),
    "units": (lambda: _battle(", ".join(["man 1110"] * 401)), "limit of 400"),
    "army": (lambda: "mythfire: army 1\npoints: 1000\nunits: {goblin: 400, man: 1}", "limit of 400"),
    "orders": (lambda: _battle("man 1110", limits.ORDERS + 1), "limit of 100,000"),
    "speed": (lambda: _tables("walk: ", "walk: 1000000000"), "from 0 to 30"),
    "a war's orders": (lambda: _WAR + "orders:\n" + "  - end\n" * (limits.WAR_ORDERS + 1), "limit of 20,000"),
    "a war's units": (lambda: _WAR + "hosts: {sparta: 600 men, athens: 61 men}", "limit of 660"),
    "a war's battles": (lambda: _WAR + "battles:\n" + "".join(f"  {n + 1}:\n" for n in range(201)), "limit of 200"),
}
"""Each with words that its refusal must hold."""
