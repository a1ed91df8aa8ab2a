"""What the editor's pages work on: the tables with their history, their file, and the creature in view."""

from dataclasses import replace
from pathlib import Path

from mythfire.battle.model.tables import Creature, Tables
from mythfire.common.undo_history import UndoHistory
from mythfire.files.formats.references import is_file
from mythfire.files.storage.folders import typed_name
from mythfire.play.tables_edits import why_not_keep, with_creature
from mythfire.ui.parts.screen import App


class TablesWorkspace:
    def __init__(self, app: App, tables: Tables, path: Path | None) -> None:
        self.app, self.path = app, path
        self.history = UndoHistory(tables)
        self.saved = tables
        self.kind = next(iter(tables.creatures))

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
        return self.tables != self.saved or bool(self.path and not is_file(self.path))

    def apply(self, tables: Tables, topic: str = "") -> None:
        if why_not := why_not_keep(tables):
            self.app.messages.complain(why_not)
        else:
            self.history = self.history.then(tables, topic)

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
        changed = [kind for kind, each in self.tables.creatures.items() if was.get(kind) != each]
        self.kind = min(changed, key=lambda kind: kind in was, default=self.kind)
