"""The muster's state, which is on disk after every change."""

from functools import partial
from pathlib import Path

from mythfire.files import storage
from mythfire.files.background import BackgroundWriter
from mythfire.files.muster_file import Muster, Terms, muster_path, muster_text


class Keeper(BackgroundWriter):
    def __init__(self, terms: Terms, muster: Muster | None) -> None:
        super().__init__()
        self.terms, self.muster = terms, muster

    def keep_terms(self, terms: Terms) -> None:
        self.terms = terms
        self.keep(self.muster)

    def keep(self, muster: Muster | None) -> None:
        self.muster = muster
        self.submit(partial(_write, muster_path(), self.terms, muster))


def _write(path: Path, terms: Terms, muster: Muster | None) -> None:
    storage.overwrite(path, muster_text(terms, muster))
