"""The army builder."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Creature, Tables
from mythfire.battle.rules.armies import Army, army_faults
from mythfire.files.formats.army import StoredArmy, open_army
from mythfire.files.formats.references import is_file
from mythfire.files.storage.folders import Folder, named_path
from mythfire.play.dice import new_seed
from mythfire.ui.dialogs import NamePrompt, confirm
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import Look, button, choices, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.layout import Column, cut_right, grid, inset, split
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.muster.army_files import army_text
from mythfire.ui.muster.army_panel import draw_army
from mythfire.ui.muster.army_shelf import ArmyShelf
from mythfire.ui.muster.creature_card import draw_creature_card
from mythfire.ui.muster.matchup_dialog import MatchupDialog
from mythfire.ui.muster.recruiting import Recruiting
from mythfire.ui.parts import chrome
from mythfire.ui.parts.arrows import arrows_among
from mythfire.ui.screen import App, Screen
from mythfire.ui.storing import attempt, note_read, store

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
class Commission:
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


class Builder(Screen):
    def __init__(self, app: App, commission: Commission, army: Army) -> None:
        super().__init__(app)
        self._commission = commission
        self.recruiting = Recruiting(army, commission.tables, commission.on_change)
        self._saved = army
        """As it was when last loaded or saved."""
        self._filter = "All"
        self._path: Path | None = None
        """The file that it was last loaded from or saved to."""

    def draw(self, ui: Canvas) -> None:
        commission = self._commission
        right, rest = chrome.right_panel(ui, commission.draw_bar(ui))
        self._draw_creatures(ui, Column(inset(rest, 24, 14)))
        self._draw_buttons(ui, right)
        draw_army(ui, right, self.recruiting, commission.side, points_are_free=commission.on_done is None)

    @property
    def tables(self) -> Tables:
        return self.recruiting.tables

    def unsaved_work(self) -> str:
        if self._commission.unsaved_work:
            return self._commission.unsaved_work()
        army = self.recruiting.army
        is_unsaved = army.creatures and (army != self._saved or not (self._path and is_file(self._path)))
        return "The army has changed since it was last saved." if is_unsaved else ""

    def load(self, path: Path) -> None:
        """Raises FileError."""
        recruiting, stored, self._path = self.recruiting, open_army(path), path
        # Noted, a shared file could later tell the other player that it was loaded.
        if self._commission.vault in (None, path.parent):
            note_read(self.app, path)
        army = stored.under(recruiting.tables)
        recruiting.set(replace(army, points=recruiting.army.points) if self._commission.on_done else army)
        recruiting.changes = stored.changes_under(recruiting.tables)
        self._saved = recruiting.army

    def _draw_creatures(self, ui: Canvas, column: Column) -> None:
        creatures = list(filter(_FILTERS[self._filter], self.tables.creatures.values()))
        headline, filters = cut_right(column.take(38, 6), 500, 16)
        used = ui.fitted_text(self._commission.headline, headline.midleft, theme.TITLE.sized(28), headline.width)
        if ui.width_of(advice := "Click a card for its matchups.", theme.NOTE) + 24 < headline.width - used:
            ui.text(advice, (headline.left + used + 20, headline.centery + 3), theme.NOTE)
        choices(ui, inset(filters, 0, 4), "Show", {name: name for name in _FILTERS}, self._filter, self._set_filter)
        across, side = min(5, int(column.width // _NARROWEST_CARD)), self._commission.side
        with scrolled(ui, "Creatures", column.rest) as rows:
            rows.skip(4)
            height = max(_CARD_HEIGHT, (rows.rest.height - 34) / 4)
            cells = grid(rows, len(creatures), across, height, 10)
            for cell, creature in zip(cells, creatures, strict=True):
                draw_creature_card(ui, cell, creature, side, self.recruiting, partial(self._inspect, creature))
            arrows_among(
                ui, {each.name: cell for each, cell in zip(creatures, cells, strict=True)}, across, at_once=True
            )

    def _draw_buttons(self, ui: Canvas, column: Column) -> None:
        commission, recruiting = self._commission, self.recruiting
        fault = next(iter(army_faults(recruiting.army)), None)
        main, first, second = column.take_bottom(theme.MAIN_BUTTON), column.take_bottom(36, 6), column.take_bottom(36)
        suggest, clear, undo = split(second, [5, 3, 2], 6)
        tip = "Fills the points left with a sound army. Press again for another."
        button(ui, suggest, "Suggest", self._suggest, "S", tip=tip)
        button(ui, clear, "Clear", recruiting.clear)
        nothing = not recruiting.can_undo and "There is nothing to undo."
        icon_button(ui, undo, "undo", "Undo", recruiting.undo, "Z Ctrl+Z", nothing)
        shelf = partial(self._open_shelf, commission.side)
        if commission.on_done:
            load, save = split(first, 2, 6)
            button(ui, load, "Load", shelf, "L")
            button(ui, save, "Save", self.ask_to_save, "Ctrl+S", why_not=fault)
            done = partial(commission.on_done, recruiting.army)
            button(
                ui, main, commission.done_label, done, "D Enter" if ui.focus else "Enter D", Look.MAIN, why_not=fault
            )
        else:
            button(ui, first, "Load", shelf, "L")
            button(ui, main, "Save", self.ask_to_save, "Ctrl+S Enter", Look.MAIN, why_not=fault)

    def ask_to_save(self, then: Action | None = None) -> None:
        recruiting, vault = self.recruiting, self._commission.vault

        def save(name: str) -> None:
            army = replace(recruiting.army, name=name)

            def saved(path: Path) -> None:
                recruiting.set(army)
                self._saved, self._path, recruiting.changes = army, path, []
                if vault:
                    self.app.hints.tell("Saved. Until the armies are revealed, only you can load it.")
                if then:
                    then()

            text = army_text(StoredArmy.of(army), self._path)
            store(self.app, named_path(vault or Folder.ARMIES.path, name), text, saved)

        # An army that the tables have changed is offered a new name, so that the old file stays as it was.
        name = f"{recruiting.army.name[:50]} (revised)" if recruiting.changes else recruiting.army.name
        self.app.push(NamePrompt(self.app, "Save the army", name, "Save", save))

    def _open_shelf(self, side: Side) -> None:
        def load(path: Path) -> None:
            if attempt(self.app, "This file cannot be read", partial(self.load, path)):
                self.app.pop()

        def pick(path: Path) -> None:
            if not commission.on_done and (loss := self.unsaved_work()):
                confirm(self.app, "Load without saving?", loss, "Load", partial(load, path))
            else:
                load(path)

        commission = self._commission
        points = self.recruiting.army.points if commission.on_done else None
        self.app.push(ArmyShelf(self.app, self.tables, side, "Load", pick, points=points, vault=commission.vault))

    def _inspect(self, creature: Creature) -> None:
        self.app.push(MatchupDialog(self.app, creature, self._commission.side, self.recruiting))

    def _set_filter(self, name: str) -> None:
        self._filter = name

    def _suggest(self) -> None:
        if not self.recruiting.suggest(new_seed()):
            self.app.hints.complain("There are no points left to fill. Drop a unit, or clear the army.")
