"""Mythfire, a hex wargame of Greek monsters.

The names in `__all__` are the public API (docs/python.md). Every submodule is private.
"""

from mythfire.api import Battle, IllegalOrderError, UndoError, load
from mythfire.files.faults import FileError
from mythfire.rules.position import Outcome
from mythfire.rules.refusal import Refusal

__all__ = ["Battle", "FileError", "IllegalOrderError", "Outcome", "Refusal", "UndoError", "load"]
