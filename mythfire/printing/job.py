"""What is handed over to be printed."""

from typing import NamedTuple

from mythfire.battle.model.setup import Setup


class PrintJob(NamedTuple):
    setup: Setup
    name: str
    """Stands in for a title."""
    author: str = ""

    @property
    def title(self) -> str:
        return self.setup.title.strip() or self.name
