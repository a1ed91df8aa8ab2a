"""The muster's state, which is on disk after every change."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from mythfire.files import storage
from mythfire.files.autosave import Autosave
from mythfire.files.background import BackgroundWriter
from mythfire.files.faults import FileError
from mythfire.files.muster_file import (
    Muster,
    Terms,
    muster_text,
    musters_folder,
    open_muster,
    terms_path,
    unfinished_musters,
)


class Keeper:
    def __init__(self, terms: Terms, continues: Path | None = None) -> None:
        self.terms = terms
        self.muster: Muster | None = None
        self.autosave = Autosave(musters_folder(), "Muster", continues or _empty_muster())
        self._terms_writer = BackgroundWriter()
        self.keep_terms(terms)

    def keep_terms(self, terms: Terms) -> None:
        """For the next new battle to start from."""
        self.terms, path = terms, terms_path()
        self._terms_writer.submit(lambda: storage.overwrite(path, muster_text(terms, None)))

    def keep(self, muster: Muster) -> None:
        self.muster = muster
        self.autosave.keep(partial(muster_text, self.terms, muster))

    def make_sure(self) -> OSError | None:
        """Waits until the muster is on disk, and gives why it is not."""
        self._terms_writer.flush()
        return self.autosave.make_sure()


def _empty_muster() -> Path | None:
    """The latest, if nothing was bought or saved in it. A new one takes its place, so that those do not pile up."""
    for path in unfinished_musters()[:1]:
        with suppress(FileError):
            muster = open_muster(path)[1]
            if muster and not any(muster.armies.values()) and not muster.vault_folder.exists():
                return path
    return None
