"""Leaving the damaged parts out of a saved war's text. The rest keep their lines."""

import re
from bisect import bisect_right
from collections.abc import Iterable

from mythfire.files.formats.battle.reading import GOES_ON, TOP_KEY

_LAST_KEYS = ("orders", "battles")
_BATTLE_KEY = re.compile(r"  ([0-9]{1,9}):")
_BATTLE_ORDERS = "    orders:"
_BATTLE_ORDER_GOES_ON = re.compile(r" {7,}+(?!-)")


class DamagedSave:
    """A fault costs the war's orders from there on, or that one battle's. Nothing else can be done without."""

    def __init__(self, text: str) -> None:
        self._lines = text.split("\n")
        self.cut_battles: set[int] = set()
        """Those that have lost some of their orders."""
        self._parts: dict[int, str | int] = {}
        """By the index of its first line, each top key and each battle's number."""
        top = ""
        for at, line in enumerate(self._lines):
            # After the orders, a line of damage may look like a key.
            if (key := TOP_KEY.match(line)) and (top not in _LAST_KEYS or key[0].lower() in _LAST_KEYS):
                self._parts[at] = top = key[0].lower()
            elif top == "battles" and (number := _BATTLE_KEY.match(line)):
                self._parts[at] = int(number[1])

    @property
    def text(self) -> str:
        return "\n".join(self._lines)

    def leave_out(self, faulty_lines: Iterable[int]) -> bool:
        """False if one of them cannot be done without."""
        starts = [*self._parts, len(self._lines)]
        for at in sorted({min(line, len(self._lines)) - 1 for line in faulty_lines}):
            if not (nth := bisect_right(starts, at)) or not self._cut(starts[nth - 1], at, starts[nth]):
                return False
        return True

    def leave_out_battles(self) -> None:
        starts = [*self._parts, len(self._lines)]
        for start, end in zip(self._parts, starts[1:], strict=True):
            if self._parts[start] == "battles" or isinstance(self._parts[start], int):
                self._blank(start, end)

    def _cut(self, start: int, at: int, end: int) -> bool:
        part = self._parts[start]
        if isinstance(part, int):
            self.cut_battles.add(part)
            is_an_order = _BATTLE_ORDERS in self._lines[start:at]
            self._blank(self._start_of_order(at, _BATTLE_ORDER_GOES_ON) if is_an_order else start, end)
        elif part == "battles":
            self._blank(max(at, start + 1), end)
        elif part == "orders" and at > start:
            self._blank(self._start_of_order(at, GOES_ON), end)
        else:
            return False
        return True

    def _start_of_order(self, at: int, goes_on: re.Pattern[str]) -> int:
        """A long order takes several lines, and its first ones alone may read as another order."""
        while goes_on.match(self._lines[at]) and not self._lines[at - 1].endswith(":"):
            at -= 1
        return at

    def _blank(self, start: int, end: int) -> None:
        self._lines[start:end] = [""] * (end - start)
