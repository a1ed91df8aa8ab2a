"""Choosing the tables for new battles and wars. There is one choice, and the settings remember it."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from pygame import FRect

from mythfire.art import palette
from mythfire.files.catalog import CatalogEntry, catalog
from mythfire.files.errors import FileError
from mythfire.files.formats.battle import BattleFile
from mythfire.files.formats.tables import OfferedTables, Precedence, open_tables
from mythfire.files.games import names_its_tables, open_game, open_under
from mythfire.files.house_rules import STANDARD, chosen_tables, house_rules_words, setting_for, tables_path
from mythfire.files.storage.folders import Folder, FolderWatcher
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import notice, prose
from mythfire.ui.kit.layout import Column
from mythfire.ui.parts import chrome
from mythfire.ui.parts.dialogs import Answer, PopUp, inform
from mythfire.ui.parts.screen import App

if TYPE_CHECKING:
    from mythfire.files.formats.campaign.campaign import CampaignFile

_Game = TypeVar("_Game", bound="BattleFile | CampaignFile")
TABLES_BUTTON = 230
"""Its width in the top bar."""
_TIP = "The creatures’ numbers, the combat table and the terrain’s effects."


class TablesPicker:
    def __init__(self, app: App, on_change: Action, on_pick: Action | None = None) -> None:
        """`on_change` hears when the chosen file is edited and, without `on_pick`, when the player picks another."""
        self._app, self._on_change, self._on_pick = app, on_change, on_pick or on_change
        self._watch, self._setting = FolderWatcher(Folder.TABLES), app.settings.tables
        self.chosen = chosen_tables(self._setting)
        self._overruled: Path | None = None
        """A file whose own tables the player has set aside."""

    def update(self) -> bool:
        is_due = self._watch.has_news(self._app.router.now) or self._setting != self._app.settings.tables
        return is_due and self.read_again()

    def read_again(self) -> bool:
        """True if they have changed."""
        was, self._setting = self.chosen, self._app.settings.tables
        self.chosen = now = chosen_tables(self._setting)
        if has_changed := (was.name, was.tables, was.fault) != (now.name, now.tables, now.fault):
            self._on_change()
        return has_changed

    def games(
        self, folder: Folder, read: Callable[[Path, OfferedTables | None], _Game]
    ) -> Iterator[CatalogEntry[_Game]]:
        return catalog(folder, partial(self.open, read))

    def open(self, read: Callable[[Path, OfferedTables | None], _Game], path: Path) -> _Game:
        """While the chosen tables are faulty, a game is shown under the standard ones, and `why_not` bars it."""
        return open_under(self.offered_to(path), read, path)

    def offered_to(self, path: Path) -> OfferedTables | None:
        if self.chosen.fault:
            return None
        return self.chosen._replace(precedence=Precedence.ALL) if path == self._overruled else self.chosen

    def why_not(self, game: "BattleFile | CampaignFile") -> str:
        is_barred = self.chosen.fault and not names_its_tables(game)
        return f"The tables “{self.chosen.name}” cannot be used. Mend them, or choose others." if is_barred else ""

    def draw_in_bar(self, ui: Canvas) -> None:
        self.draw(ui, chrome.beside_back(ui, TABLES_BUTTON))

    def draw(self, ui: Canvas, rect: FRect, name: str = "") -> None:
        """`name` is for other tables than the chosen ones."""
        name, fault = name or self.chosen.name, "" if name else self.chosen.fault
        look = ButtonStyle.RISKY if fault else ButtonStyle.PLAIN if name == STANDARD else ButtonStyle.ACCENT
        icon = "alert" if fault else "right 1"
        button(ui, rect, f"Tables: {name}", self._offer, look=look, icon=icon, name="Tables", tip=fault or _TIP)

    def draw_fault(self, ui: Canvas, column: Column) -> None:
        if self.chosen.fault:
            notice(ui, column, "These tables cannot be used", self.chosen.fault)

    def draw_note(self, ui: Canvas, column: Column, game: "BattleFile | CampaignFile") -> None:
        """On a game's card: which tables it would be played under."""
        path, words = game.node.path, house_rules_words(game.setup.tables)
        is_overruled = path == self._overruled
        is_own = names_its_tables(game) and not is_overruled
        if self.why_not(game):
            self.draw_fault(ui, column)
        elif words or (is_own and game.setup.tables != self.chosen.tables):
            whose = "Its own house rules" if is_own else f"House rules “{self.chosen.name}”"
            text = f"{whose}. {words}" if words else "It keeps to the standard tables."
            prose(ui, column, text, theme.NOTE.colored(palette.GOLD))
        if is_overruled or not (
            game.orders or game.is_save or self.chosen.fault or game.setup.tables == self.chosen.tables
        ):
            label = "Use the chosen tables instead"
            switch(ui, column.take(26), label, is_overruled, partial(self._overrule, game))

    def _overrule(self, game: "BattleFile | CampaignFile", is_on: bool) -> None:
        self._overruled = game.node.path if is_on else None
        try:
            open_game(game.node.path, self.chosen._replace(precedence=Precedence.ALL) if is_on else None)
        except FileError as error:
            self._overruled = None
            inform(self._app, "These tables do not fit it", error)
        self._on_change()

    def _offer(self) -> None:
        app, chosen = self._app, tables_path(self._setting)
        answers = [Answer(STANDARD, partial(self._pick, ""), look=ButtonStyle.PLAIN if chosen else ButtonStyle.ACCENT)]
        for item in catalog(Folder.TABLES, open_tables):
            if isinstance(item.content, FileError):
                explain = partial(inform, app, "These tables cannot be read", item.content)
                answers.append(Answer(item.name, explain, look=ButtonStyle.RISKY))
            elif item.is_own:
                look = ButtonStyle.ACCENT if item.path == chosen else ButtonStyle.PLAIN
                answers.append(Answer(item.name, partial(self._pick, setting_for(item.path)), look=look))
        label = "Edit house rules…" if chosen else "Make house rules…"
        app.push(PopUp(app, [*answers, Answer(label, app.navigation.show_tables_editor)]))

    def _pick(self, setting: str) -> None:
        self._app.change_setting("tables", setting)
        # With the focus, the button would take the Enter that starts the battle.
        self._app.router.focus = self._overruled = None
        self._setting, self.chosen = setting, chosen_tables(setting)
        self._on_pick()
