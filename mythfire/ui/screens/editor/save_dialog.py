"""Saving the draft as a map or as a scenario."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.art import palette
from mythfire.common.words import listed
from mythfire.files.formats.draft import origin_of, text_to_save, why_orders_fail, without_orders
from mythfire.files.formats.tables import standard_tables
from mythfire.files.storage.folders import Folder, named_path, typed_name
from mythfire.mapgen.editing.draft import Draft, Edit, lost
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, card
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import prose, title
from mythfire.ui.kit.layout import Column, inset, split
from mythfire.ui.kit.text.text_field import TextField
from mythfire.ui.kit.text_box import text_box
from mythfire.ui.parts.dialogs.dialog import CANCEL, Answer, Dialog, Question, confirm
from mythfire.ui.parts.file_actions import save_file
from mythfire.ui.screens.editor.workspace import Workspace

_KINDS = {
    Folder.MAPS: ("Map", "The field alone, to choose for any new battle."),
    Folder.SCENARIOS: ("Scenario", "The field with its units, goals, briefing and terms."),
}


class SaveDialog(Dialog):
    width = 560.0

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.app)
        workspace.read_again()
        self._workspace, self._draft = workspace, workspace.draft
        self._origins = workspace.draft_autosave.origins
        is_map = self._is_only_a_map and Folder.SCENARIOS not in self._origins
        self._battles = Folder.MAPS if is_map else Folder.SCENARIOS
        self._name = TextField(self._own_name or workspace.draft.title.strip())
        self._name.all_selected = True

    @property
    def _is_only_a_map(self) -> bool:
        return self._draft == Draft(self._draft.draft_map, self._draft.title)

    @property
    def _own_name(self) -> str:
        """Of the player's file that the draft came from, unless the draft has been given another title since."""
        origin = self._origins.get(self._battles)
        is_same = origin and origin.drafted.get("title", "") == self._draft.title.strip()
        return typed_name(Path(origin.name)) if origin and is_same else ""

    def on_show(self) -> None:
        self.app.router.focus = "Name"

    def fill(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "Save as")
        column.skip(6)
        for cell, folder in zip(split(column.take(88, 12), len(_KINDS)), _KINDS, strict=True):
            self._draw_kind(ui, cell, folder)
        text_box(ui, column.take(theme.BUTTON), "Name", self._name, "A name")
        name = self._name.text.strip()
        why_not = self._why_not(name)
        prose(
            ui, column, why_not or self._left_out(), theme.NOTE.colored(palette.WARNING if why_not else palette.MUTED)
        )
        why_not = why_not if name else "Type a name first."
        self.answers(
            ui, column, [CANCEL, Answer("Save", partial(self._save, name), "Enter", ButtonStyle.MAIN, why_not)]
        )

    def _draw_kind(self, ui: Canvas, cell: FRect, folder: Folder) -> None:
        label, text = _KINDS[folder]
        is_chosen = folder is self._battles
        card(ui, cell, f"As: {label}", partial(self._choose, folder), chosen=is_chosen)
        column = Column(inset(cell, 14, 11))
        prose(ui, column, label, theme.NAME.colored(palette.GOLD if is_chosen else palette.TEXT), 2)
        prose(ui, column, text)

    def _choose(self, folder: Folder) -> None:
        self._battles = folder
        self.on_show()

    def _why_not(self, name: str) -> str:
        if name.lower() in self._battles.shipped():
            return f"A shipped {_KINDS[self._battles][0].lower()} has that name, and would hide yours. Choose another."
        if self._battles is Folder.SCENARIOS and name.lower() not in self._battles.own():
            for folder, what in ((Folder.SAVES, "saved battle"), (Folder.LESSONS, "lesson")):
                if name.lower() in folder.names():
                    return f"A {what} has that name, and yours would hide it. Choose another."
        plan = self._draft.plan
        used = {*plan.terrain.values(), *(kind for laid in plan.tiles for kind in laid.tile.terrain.values())}
        if self._battles is Folder.MAPS and (unknown := sorted(used - standard_tables().terrain.keys())):
            return f"Only this scenario's own tables know {listed(unknown)}, so save it as a scenario."
        return ""

    def _left_out(self) -> str:
        draft, setup = self._draft, self._draft.setup
        if self._battles is Folder.MAPS:
            parts = [
                *lost(len(draft.units), "unit"),
                *lost(len(draft.goals), "goal"),
                *lost(len(draft.arrivals), "arrival"),
            ]
            return f"A map leaves out the {listed(parts)}." if parts else ""
        parts = [
            *lost(len(draft.goals) - len(setup.goals), "unfinished goal"),
            *lost(len(draft.arrivals) - len(setup.arrivals), "empty arrival"),
        ]
        return f"This leaves out {listed(parts)}." if parts else ""

    def _save(self, name: str) -> None:
        """A new name is also the title, since lists show titles and a copy must not pass for its original."""
        origin = self._origins.get(self._battles)
        is_own_name = origin and typed_name(Path(origin.name)) == name and self._draft.title.strip()
        draft = self._draft if is_own_name else replace(self._draft, title=name)
        text, loss = text_to_save(self._battles, draft.setup, origin)
        go_on = partial(self._check_orders, name, draft, text)
        if loss:
            confirm(self.app, "Not all of the file can be kept", loss, "Save", go_on)
        else:
            go_on()

    def _check_orders(self, name: str, draft: Draft, text: str) -> None:
        store_as = partial(self._store, name, draft)
        if self._battles is Folder.SCENARIOS and (why := why_orders_fail(text)):
            drop = Answer("Save without the orders", partial(store_as, without_orders(text)), look=ButtonStyle.RISKY)
            answers = [CANCEL, drop, Answer("Keep the orders", partial(store_as, text))]
            self.app.push(Question(self.app, "The orders no longer fit", f"This scenario lists orders. {why}", answers))
        else:
            store_as(text)

    def _store(self, name: str, draft: Draft, text: str) -> None:
        workspace, folder = self._workspace, self._battles

        def note_saved(path: Path) -> None:
            self._origins[folder] = origin_of(folder, path, text, draft.setup)
            if self._is_only_a_map or folder is Folder.SCENARIOS:
                workspace.draft_autosave.saved = draft
            workspace.apply(Edit(draft))
            workspace.draft_autosave.keep(draft)

        if (origin := self._origins.get(folder)) and origin.name:
            # The draft may have read it in an earlier sitting.
            self.app.files_seen[folder.path / origin.name] = origin.fingerprint
        save_file(self.app, named_path(folder.path, name), text, note_saved)
