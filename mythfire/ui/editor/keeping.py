"""The draft on disk, so that nothing is lost by leaving, playing or closing the window."""

from mythfire.files import storage
from mythfire.files.background import BackgroundWriter
from mythfire.files.battle_file import open_battle
from mythfire.files.draft_file import draft_path, draft_text
from mythfire.files.references import is_file
from mythfire.files.storage import trash
from mythfire.ui.editor.drafting.draft import Draft


def kept_draft() -> Draft | None:
    """Raises FileError."""
    return Draft.of(open_battle(draft_path()).setup) if is_file(draft_path()) else None


def keep(writer: BackgroundWriter, draft: Draft) -> None:
    path, setup = draft_path(), draft.setup
    writer.submit(lambda: storage.overwrite(path, draft_text(setup)))


def set_aside() -> str:
    """Moves a draft that cannot be read out of the next one's way, and says how that went."""
    try:
        return f"The file has been moved to {trash(draft_path()).now}."
    except OSError as error:
        return f"The file could not be moved ({error.strerror}), and your next edit will replace it."
