"""Opening a save whose list of orders is so damaged that it is no longer YAML."""

import re
from dataclasses import replace
from pathlib import Path

from mythfire.files.battle_file import BattleFile, open_battle, read_battle
from mythfire.files.document import Kind, document_of
from mythfire.files.faults import FileError
from mythfire.files.text import read_text

_TOP_KEY = re.compile(r"[a-z_]+(?=:)", re.IGNORECASE)
_GOES_ON = re.compile(r" {3,}+(?!-)")


def open_as_far_as_sound(path: Path) -> BattleFile:
    """With the orders before the first faulty line. Raises FileError if anything but the orders is at fault."""
    try:
        return open_battle(path)
    except FileError as error:
        fault = error.faults[0]
        if fault.path != path or not fault.line:
            raise
        lines = read_text(path, up_to_damage=True).split("\n")
        keys = [(at, found[0].lower()) for at, line in enumerate(lines, start=1) if (found := _TOP_KEY.match(line))]
        if not keys or keys[-1][1] != "orders" or keys[-1][0] >= fault.line:
            raise
        cut = min(fault.line, len(lines)) - 1
        # A long order takes several lines, and its first ones alone may read as another order.
        while cut > keys[-1][0] and _GOES_ON.match(lines[cut]):
            cut -= 1
        try:
            sound = read_battle(document_of(path, "\n".join(lines[:cut]), Kind.BATTLE))
        except FileError:
            raise error from None
        return replace(sound, damage=fault)
