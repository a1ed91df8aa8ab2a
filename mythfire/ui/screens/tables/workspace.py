"""What the editor's pages work on: the tables with their history, their draft, and the creature in view."""

from dataclasses import replace
from pathlib import Path

from mythfire.battle.model.tables import Creature, Tables
from mythfire.common.undo_history import UndoHistory
from mythfire.files.formats.references import is_file
from mythfire.files.storage.folders import typed_name
from mythfire.play.tables_draft import TablesDraft
from mythfire.play.tables_edits import why_not_keep, with_creature
from mythfire.ui.parts.screen import App


class TablesWorkspace:
    def __init__(self, app: App, tables: Tables, draft: TablesDraft) -> None:
        self.app, self.draft = app, draft
        self.history = UndoHistory(tables)
        self.kind = next(iter(tables.creatures))
        if draft.path:
            app.files_seen[draft.path] = draft.fingerprint

    @property
    def path(self) -> Path | None:
        return self.draft.path

    @property
    def tables(self) -> Tables:
        return self.history.now

    @property
    def name(self) -> str:
        return typed_name(self.path) if self.path else ""

    @property
    def creature(self) -> Creature:
        return self.tables.creatures.get(self.kind) or next(iter(self.tables.creatures.values()))

    @property
    def on_its_counter(self) -> Creature:
        """Without its description, so that typing that does not draw the counter anew."""
        return replace(self.creature, description="")

    @property
    def is_unsaved(self) -> bool:
        return self.tables != self.draft.saved or bool(self.path and not is_file(self.path))

    def note_saved(self, path: Path) -> None:
        self.draft.autosave.discard()
        self.draft = TablesDraft.of(path, self.tables)

    def ensure_kept(self) -> OSError | None:
        """Waits until the draft is on disk, and gives why it is not. It goes if it has nothing to keep."""
        if not self.is_unsaved:
            self.draft.autosave.discard()
        elif self.tables == self.draft.saved:  # Nothing was edited, but the file has gone.
            self.draft.keep(self.tables)
        return self.draft.autosave.ensure_saved()

    def apply(self, tables: Tables, topic: str = "") -> None:
        if why_not := why_not_keep(tables):
            self.app.messages.complain(why_not)
        elif tables != self.tables:
            self.history = self.history.then(tables, topic)
            self.draft.keep(tables)

    def put(self, creature: Creature, topic: str = "") -> None:
        """And turns to it."""
        self.apply(with_creature(self.tables, creature), topic)
        self.kind = creature.kind

    def undo(self) -> None:
        self._go_to(self.history.undone())

    def redo(self) -> None:
        self._go_to(self.history.redone())

    def _go_to(self, history: UndoHistory[Tables]) -> None:
        """Turns to the creature that the step is about, so that nothing changes unseen."""
        was, self.history = self.tables.creatures, history
        self.draft.keep(self.tables)
        changed = [kind for kind, each in self.tables.creatures.items() if was.get(kind) != each]
        self.kind = min(changed, key=lambda kind: kind in was, default=self.kind)
