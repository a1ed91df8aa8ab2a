"""Mythfire, a hex wargame of Greek monsters.

The names in `__all__` are the public API (docs/python.md). Every submodule is private.
"""

from mythfire.api import Battle, Campaign, IllegalOrderError, UndoError, load
from mythfire.battle.model.position import Outcome
from mythfire.battle.model.refusal import Refusal
from mythfire.files.errors import FileError

__all__ = ["Battle", "Campaign", "FileError", "IllegalOrderError", "Outcome", "Refusal", "UndoError", "load"]
