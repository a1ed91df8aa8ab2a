"""The army builder: within a muster, or from the title screen with no battle in mind."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.battle.model.setup import DEFAULT_POINTS
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import Army, army_faults
from mythfire.common.words import counted, listed
from mythfire.files.errors import FileError
from mythfire.files.formats.army import ArmyChanges, StoredArmy, open_army
from mythfire.files.formats.references import is_file
from mythfire.files.formats.tables import standard_tables
from mythfire.files.house_rules import chosen_tables
from mythfire.files.sharing.packing import army_parcel
from mythfire.files.storage.folders import Folder, named_path
from mythfire.play.dice import new_seed
from mythfire.play.muster.army_editor import ArmyEditor
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, choices, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import Column, cut_right, grid, inset, split
from mythfire.ui.kit.scrolling import arrows_among, scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.parts.chrome import bar_with_back
from mythfire.ui.parts.dialogs.dialog import CANCEL, Answer, NamePrompt, Question, confirm, inform
from mythfire.ui.parts.file_actions import note_read, save_file, try_or_inform
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.parts.sharing.exporting import export_button
from mythfire.ui.screens.muster.army_clipboard import copy_army, paste_army
from mythfire.ui.screens.muster.army_files import army_text
from mythfire.ui.screens.muster.army_list import ArmyListScreen
from mythfire.ui.screens.muster.army_panel import draw_army
from mythfire.ui.screens.muster.creature_card import draw_creature_card
from mythfire.ui.screens.muster.matchup_dialog import MatchupDialog

_FILTERS: dict[str, Callable[[Creature], bool]] = {
    "All": lambda _: True,
    "Leaders": lambda creature: creature.leads > 0,
    "Fliers": lambda creature: creature.fly > 0,
    "Hits fliers": lambda creature: any(weapon.air for weapon in creature.attacks),
    "Ranged": lambda creature: any(weapon.range[1] > 1 for weapon in creature.attacks),
    "Mounts": lambda creature: bool(creature.carries),
}
_NARROWEST_CARD = 215
_CARD_HEIGHT = 182


@dataclass(frozen=True)
class BuilderOptions:
    """What the army is being built for."""

    headline: str
    side: Side
    tables: Tables
    draw_bar: Callable[[Canvas], FRect]
    on_change: Callable[[Army], object]
    done_label: str = ""
    on_done: Callable[[Army], object] | None = None
    """None outside a muster: the points can then be changed, and the army is done when it is saved."""
    unsaved_work: Callable[[], str] | None = None
    """Of the muster that keeps the army."""
    vault: Path | None = None
    """Where the army is saved while it is a secret."""
    notes: Sequence[str] = ()
    """A line for each way in which the battle is not the usual one."""


class BuilderScreen(Screen):
    def __init__(self, app: App, options: BuilderOptions, army: Army) -> None:
        super().__init__(app)
        self._options = options
        self.army_editor = ArmyEditor(army, options.tables, options.on_change)
        self._saved = army
        """As it was when last loaded or saved."""
        self._filter = "All"
        self._path: Path | None = None
        """The file that it was last loaded from or saved to."""

    def draw(self, ui: Canvas) -> None:
        options = self._options
        right, rest = chrome.right_panel(ui, options.draw_bar(ui))
        self._draw_creatures(ui, Column(inset(rest, 24, 14)))
        self._draw_buttons(ui, right)
        draw_army(ui, right, self.army_editor, options.side, points_are_free=options.on_done is None)

    @property
    def tables(self) -> Tables:
        return self.army_editor.tables

    def unsaved_work(self) -> str:
        if self._options.unsaved_work:
            return self._options.unsaved_work()
        army = self.army_editor.army
        is_unsaved = army.creatures and (army != self._saved or not (self._path and is_file(self._path)))
        return "The army has changed since it was last saved." if is_unsaved else ""

    def load(self, path: Path) -> None:
        """Raises FileError."""
        army_editor, stored, self._path = self.army_editor, open_army(path), path
        # Noted, a shared file could later tell the other player that it was loaded.
        if self._options.vault in (None, path.parent):
            note_read(self.app, path)
        army = stored.under(army_editor.tables)
        army_editor.set(replace(army, points=army_editor.army.points) if self._options.on_done else army)
        army_editor.changes = stored.changes_under(army_editor.tables)
        self._saved = army_editor.army

    def _draw_creatures(self, ui: Canvas, column: Column) -> None:
        creatures = list(filter(_FILTERS[self._filter], self.tables.creatures.values()))
        # The standard ones fill the window, so a new creature would be out of sight after them.
        creatures.sort(key=lambda creature: creature.kind in standard_tables().creatures)
        headline, filters = cut_right(column.take(38, 6), 500, 16)
        used = ui.fitted_text(self._options.headline, headline.midleft, theme.TITLE.sized(28), headline.width)
        if ui.width_of(advice := "Click a card for its matchups.", theme.NOTE) + 24 < headline.width - used:
            ui.text(advice, (headline.left + used + 20, headline.centery + 3), theme.NOTE)
        choices(ui, inset(filters, 0, 4), "Show", {name: name for name in _FILTERS}, self._filter, self._set_filter)
        for note in self._options.notes:
            ui.fitted_text(note, column.take(theme.NOTE.line, 4).midleft, theme.NOTE, column.width)
        across, side = min(5, int(column.width // _NARROWEST_CARD)), self._options.side
        with scrolled(ui, "Creatures", column.rest) as rows:
            rows.skip(4)
            height = max(_CARD_HEIGHT, (rows.rest.height - 34) / 4)
            cells = grid(rows, len(creatures), across, height, 10)
            for cell, creature in zip(cells, creatures, strict=True):
                draw_creature_card(ui, cell, creature, side, self.army_editor, partial(self._inspect, creature))
            arrows_among(
                ui, {each.name: cell for each, cell in zip(creatures, cells, strict=True)}, across, at_once=True
            )

    def _draw_buttons(self, ui: Canvas, column: Column) -> None:
        options, army_editor = self._options, self.army_editor
        fault = next(iter(army_faults(army_editor.army)), None)
        main, first, second = column.take_bottom(theme.MAIN_BUTTON), column.take_bottom(36, 6), column.take_bottom(36)
        suggest, clear, undo = split(second, [5, 3, 2], 6)
        tip = "Fills the points left with a sound army. Press again for another."
        button(ui, suggest, "Suggest", self._suggest, "S", tip=tip)
        if army_editor.needs_fitting:
            label = f"Fit to {army_editor.army.points} points"
            tip = "Drops or buys a few units, of the army's own kinds if it can."
            button(ui, column.take_bottom(36), label, self._fit, "F", ButtonStyle.ACCENT, tip=tip)
        button(ui, clear, "Clear", army_editor.clear)
        nothing = not army_editor.can_undo and "There is nothing to undo."
        icon_button(ui, undo, "undo", "Undo", army_editor.undo, "Z Ctrl+Z", nothing)
        show_list = partial(self._show_army_list, options.side)
        if options.on_done:
            load, save, copy, paste = split(first, 4, 6)
            button(ui, load, "Load", show_list, "L")
            button(ui, save, "Save", self.ask_to_save, "Ctrl+S", why_not=fault)
            done = partial(options.on_done, army_editor.army)
            button(
                ui,
                main,
                options.done_label,
                done,
                "D Enter" if ui.focus else "Enter D",
                ButtonStyle.MAIN,
                why_not=fault,
            )
        else:
            load, send, copy, paste = split(first, [4, 5.4, 4, 4], 6)
            button(ui, load, "Load", show_list, "L")
            export_button(ui, self.app, send, partial(army_parcel, army_editor.army, self.tables), why_not=fault)
            button(ui, main, "Save", self.ask_to_save, "Ctrl+S Enter", ButtonStyle.MAIN, why_not=fault)
        self._draw_clipboard_buttons(ui, copy, paste)

    def _draw_clipboard_buttons(self, ui: Canvas, copy: FRect, paste: FRect) -> None:
        app, army = self.app, self.army_editor.army
        empty, tip = not army.creatures and "There is no army to copy yet.", "As a few lines for a forum or a letter"
        button(ui, copy, "Copy", partial(copy_army, app, army), "Ctrl+C", why_not=empty, tip=tip)
        take = partial(paste_army, app, self.army_editor, points_are_free=self._options.on_done is None)
        button(ui, paste, "Paste", take, "Ctrl+V", tip="An army from a forum or a letter, in place of this one")

    def ask_to_save(self, then: Action | None = None) -> None:
        army_editor, vault = self.army_editor, self._options.vault

        def save(name: str) -> None:
            army = replace(army_editor.army, name=name)

            def saved(path: Path) -> None:
                army_editor.set(army)
                self._saved, self._path, army_editor.changes = army, path, ArmyChanges()
                if vault:
                    self.app.messages.tell("Saved. Until the armies are revealed, only you can load it.")
                if then:
                    then()

            text = army_text(StoredArmy.of(army), self._path)
            save_file(self.app, named_path(vault or Folder.ARMIES.path, name), text, saved)

        # An army that the tables have changed is offered a new name, so that the old file stays as it was.
        name = f"{army_editor.army.name[:50]} (revised)" if army_editor.changes else army_editor.army.name
        self.app.push(NamePrompt(self.app, "Save the army", name, "Save", save))

    def _show_army_list(self, side: Side) -> None:
        def load(path: Path) -> None:
            if try_or_inform(self.app, "This file cannot be read", partial(self.load, path)):
                self.app.pop()

        def pick(path: Path) -> None:
            if not options.on_done and (loss := self.unsaved_work()):
                confirm(self.app, "Load without saving?", loss, "Load", partial(load, path))
            else:
                load(path)

        options = self._options
        points = self.army_editor.army.points if options.on_done else None
        self.app.push(ArmyListScreen(self.app, self.tables, side, "Load", pick, points=points, vault=options.vault))

    def _inspect(self, creature: Creature) -> None:
        self.app.push(MatchupDialog(self.app, creature, self._options.side, self.army_editor))

    def _set_filter(self, name: str) -> None:
        self._filter = name

    def _fit(self) -> None:
        before = Counter(self.army_editor.army.creatures)
        self.army_editor.fit(new_seed())
        after = Counter(self.army_editor.army.creatures)
        deeds = (
            f"{verb} {listed([counted(count, each.name) for each, count in units.items()])}."
            for verb, units in (("Dropped", before - after), ("Bought", after - before))
            if units
        )
        self.app.messages.tell(" ".join(deeds) or "Nothing more can be bought.")

    def _suggest(self) -> None:
        if not self.army_editor.suggest(new_seed()):
            self.app.messages.complain("There are no points left to fill. Drop a unit, or clear the army.")


def show_saved_armies(app: App) -> None:
    edit = partial(_edit, app)
    app.push(ArmyListScreen(app, None, Side.WEST, "Open", edit, create=partial(edit, None)))


def _edit(app: App, path: Path | None) -> None:
    def leave() -> None:
        army = builder.army_editor.army
        if not builder.unsaved_work():
            app.pop()
            return
        fault = next(iter(army_faults(army)), None)
        save = Answer("Save", partial(builder.ask_to_save, app.pop), "Enter", ButtonStyle.MAIN, fault)
        answers = [CANCEL, Answer("Discard", app.pop, look=ButtonStyle.RISKY), save]
        app.push(Question(app, "Save this army?", builder.unsaved_work(), answers))

    if (chosen := chosen_tables(app.settings.tables)).fault:
        inform(app, "These tables cannot be used", chosen.fault)
        return
    tables = chosen.tables
    with suppress(FileError):
        tables = (open_army(path).tables if path else None) or tables
    options = BuilderOptions("Raise an army", Side.WEST, tables, partial(bar_with_back, back=leave), lambda _: None)
    builder = BuilderScreen(app, options, Army("", DEFAULT_POINTS, ()))
    if path is None or try_or_inform(app, "This file cannot be read", partial(builder.load, path)):
        app.push(builder)
