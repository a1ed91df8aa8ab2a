"""Changing a replay's comments, which are on disk at once."""

from contextlib import suppress
from pathlib import Path

from mythfire.battle.model.comments import Comment
from mythfire.battle.record import Record
from mythfire.files.errors import FileError
from mythfire.files.formats.battle import seedless_save_text
from mythfire.files.sharing.commented_file import write_comments
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, is_shipped, named_path, typed_name
from mythfire.play.session import Session

_LONGEST_TITLE = 40


class CommentKeeper:
    def __init__(self, record: Record, kept_by: Session | Path | None) -> None:
        """They go into the autosave of a session, or into a file. Where that cannot be, a copy is made for them."""
        self._record, self._kept_by = record, None if isinstance(kept_by, Path) and is_shipped(kept_by) else kept_by
        self._on_disk = record.comments
        self.failure: OSError | None = None
        """Why the last change is not on disk."""

    @property
    def whereabouts(self) -> str:
        """A sentence."""
        if self.failure:
            return f"The comments could not be saved: {self.failure.strerror}."
        if self._kept_by is None:
            return "This replay has no file of yours, so comments are kept in a copy, among your battles."
        if isinstance(self._kept_by, Session) or self._kept_by.parent == Folder.AUTOSAVES.path:
            return "Comments are kept in this battle's autosave."
        if self._kept_by.parent == Folder.SAVES.path:
            return f"Comments are kept in “{typed_name(self._kept_by)}”, among your battles."
        return f"Comments are kept in the file {self._kept_by.name}."

    def change(self, old: Comment | None, new: Comment | None) -> bool:
        """Adds, replaces or removes one. True if a copy had to be made."""
        comments = list(self._record.comments)
        at = comments.index(old) if old and old in comments else len(comments)
        comments[at : at + 1] = [new] if new else []
        self._record.set_comments(comments)
        if isinstance(self._kept_by, Session):
            self.failure = self._kept_by.save_now()
            return False
        if self._kept_by:
            with suppress(OSError, FileError):
                write_comments(self._kept_by, self._record, self._on_disk)
                self._on_disk, self.failure = self._record.comments, None
                return False
        return self._make_a_copy()

    def _make_a_copy(self) -> bool:
        name = f"{(self._record.setup.title or 'Battle')[:_LONGEST_TITLE]}, with comments"
        copy = disk.unused_path(named_path(Folder.SAVES.path, name))
        try:
            disk.create(copy, seedless_save_text(self._record))
        except OSError as error:
            self.failure = error
            return False
        self._kept_by, self._on_disk, self.failure = copy, self._record.comments, None
        return True
