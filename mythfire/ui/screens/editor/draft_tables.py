"""The tables of the draft. Picking others puts the draft under them, if it fits."""

from dataclasses import replace

from pygame import FRect

from mythfire.files.errors import FileError
from mythfire.files.formats.draft import under_tables
from mythfire.files.house_rules import STANDARD, house_rules_words
from mythfire.mapgen.editing.draft import DraftMap, Edit
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.parts.dialogs import inform
from mythfire.ui.parts.tables.picker import TablesPicker
from mythfire.ui.screens.editor.workspace import Workspace


class DraftTables:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._picker = TablesPicker(workspace.app, self._follow, self._take_chosen)
        self._chosen = self._picker.chosen.tables

    def update(self) -> bool:
        return self._picker.update()

    def draw(self, ui: Canvas, rect: FRect) -> None:
        tables = self._workspace.draft.draft_map.tables
        other = "the draft’s own" if house_rules_words(tables) else STANDARD
        self._picker.draw(ui, rect, "" if tables == self._chosen else other)

    def _follow(self) -> None:
        """A draft that was under the chosen tables stays so when they are edited."""
        was, self._chosen = self._chosen, self._picker.chosen.tables
        if self._workspace.draft.draft_map.tables == was:
            self._take_chosen()

    def _take_chosen(self) -> None:
        workspace, draft, self._chosen = self._workspace, self._workspace.draft, self._picker.chosen.tables
        if self._picker.chosen.fault or draft.draft_map.tables == self._chosen:
            return
        try:
            setup = under_tables(draft.setup, self._chosen)
        except FileError as error:
            causes = "\n".join(dict.fromkeys(fault.cause for fault in error.faults))
            inform(workspace.app, "The draft does not fit these tables", f"{causes}\nIt keeps the tables that it had.")
        else:
            draft_map = DraftMap(draft.plan, self._chosen)
            workspace.apply(Edit(replace(draft, draft_map=draft_map, units=setup.units, arrivals=setup.arrivals)))
