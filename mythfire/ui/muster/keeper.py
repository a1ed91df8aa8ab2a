"""The muster's state, which is on disk after every change."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from mythfire.files.errors import FileError
from mythfire.files.formats.muster import (
    Muster,
    Terms,
    muster_text,
    musters_folder,
    open_muster,
    terms_path,
    unfinished_musters,
)
from mythfire.files.storage import disk
from mythfire.files.storage.autosave import Autosave, BackgroundWriter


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
        self._terms_writer.submit(lambda: disk.overwrite(path, muster_text(terms, None)))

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
