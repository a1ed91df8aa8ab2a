"""The tables editor's screen: the creatures at the left, a page in the middle, and a preview at the right."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.tables import Tables
from mythfire.files.catalog import catalog
from mythfire.files.errors import FileError, NewerReleaseError
from mythfire.files.formats.tables import open_tables, standard_tables
from mythfire.files.house_rules import house_rules_text, house_rules_words, setting_for, tables_path
from mythfire.files.sharing.packing import tables_parcel
from mythfire.files.storage import disk
from mythfire.files.storage.folders import Folder, named_path, typed_name
from mythfire.play.tables_draft import TablesDraft, last_tables_draft
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, choices, icon_button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action
from mythfire.ui.kit.labels import notice, title
from mythfire.ui.kit.layout import Column, centered, cut_left, cut_right, split
from mythfire.ui.parts import chrome
from mythfire.ui.parts.dialogs.dialog import CANCEL, Answer, NamePrompt, PopUp, Question, inform
from mythfire.ui.parts.file_actions import note_read, save_file, show_folder, try_or_inform
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.parts.sharing.exporting import export_button
from mythfire.ui.screens.tables.combat_page import CombatPage
from mythfire.ui.screens.tables.creature_list import draw_creature_list
from mythfire.ui.screens.tables.creature_page import CreaturePage
from mythfire.ui.screens.tables.dropped_picture import IMAGE_ENDINGS, dropped_picture
from mythfire.ui.screens.tables.preview import CreaturePreview
from mythfire.ui.screens.tables.terrain_page import TerrainPage
from mythfire.ui.screens.tables.workspace import TablesWorkspace

_CREATURES = "Creatures"
_WIDEST_PAGE = 860
_USUAL_NAME = "My rules"
_UNREADABLE = "These tables cannot be read"


def open_tables_editor(app: App) -> None:
    """On the last draft, or else on the chosen tables or, if they cannot be read, on new ones."""
    try:
        kept, bad_news = last_tables_draft()
    except NewerReleaseError as error:
        kept, bad_news = None, str(error)
    app.push(screen := TablesScreen(app, *(kept or (standard_tables(), TablesDraft.of(None, standard_tables())))))
    if kept:
        app.messages.tell("Your edits are as you left them. They are not in use until you save them.")
    elif path := tables_path(app.settings.tables):
        screen.open(path)
    if bad_news:
        inform(app, "The last draft cannot be read", bad_news)


class TablesScreen(Screen):
    def __init__(self, app: App, tables: Tables, draft: TablesDraft) -> None:
        super().__init__(app)
        self._page = _CREATURES
        self._failure_shown: OSError | None = None
        self._work_on(tables, draft)

    @property
    def tables(self) -> Tables:
        return self.workspace.tables

    def open(self, path: Path | None) -> None:
        def read() -> None:
            tables = open_tables(path)
            self._preview.estimate.stop()
            self.workspace.draft.autosave.discard()
            self._work_on(tables, TablesDraft.of(path, tables))

        try_or_inform(self.app, _UNREADABLE, read)

    def unsaved_work(self) -> str:
        failure = self.workspace.ensure_kept()
        return f"The house rules could not be autosaved: {failure.strerror}." if failure else ""

    def update(self, seconds: float) -> bool:
        shown, self._failure_shown = self._failure_shown, self.workspace.draft.autosave.failure
        return self._preview.estimate.update() or shown is not self._failure_shown

    def on_close(self) -> None:
        self._preview.estimate.stop()
        self.workspace.ensure_kept()

    def take_dropped_file(self, path: Path) -> bool:
        if path.suffix.lower() not in IMAGE_ENDINGS:
            return False
        try:
            self.workspace.put(replace(self.workspace.creature, picture=dropped_picture(path)))
            self._page = _CREATURES
        except ValueError as error:
            inform(self.app, "This picture cannot be used", f"The picture “{typed_name(path)}” {error}")
        return True

    def draw(self, ui: Canvas) -> None:
        bar, rest = chrome.top_bar(ui)
        left, rest = chrome.left_panel(ui, rest)
        right, middle = chrome.right_panel(ui, rest)
        self._draw_bar(ui, bar)
        title(ui, left, self.workspace.name or "New house rules")
        changes = house_rules_words(self.tables)
        style = theme.SMALL.colored(palette.GOLD) if changes else theme.SMALL
        ui.paragraph(changes or "So far, all is as in the standard tables.", left.take(3 * style.line), style)
        if failure := self._failure_shown:
            notice(ui, left, "The draft is not being kept", f"{failure.strerror}. Every edit tries again.")
        export_button(ui, self.app, left.take_bottom(32), partial(tables_parcel, self.tables, self.workspace.name))
        draw_creature_list(ui, left, self.workspace)
        page = centered(middle.center, min(_WIDEST_PAGE, middle.width - 48), middle.height - 32)
        self._pages[self._page].draw(ui, Column(page))
        save = right.take_bottom(theme.MAIN_BUTTON, 12)
        self._preview.draw(ui, right)
        tip = "New battles, wars and armies then use these tables."
        button(ui, save, "Save and use", self._save, "Ctrl+S", ButtonStyle.MAIN, tip=tip)

    def _work_on(self, tables: Tables, draft: TablesDraft) -> None:
        self.workspace = workspace = TablesWorkspace(self.app, tables, draft)
        self._preview = CreaturePreview(workspace)
        self._pages: dict[str, CreaturePage | CombatPage | TerrainPage] = {
            _CREATURES: CreaturePage(workspace),
            "Combat table": CombatPage(workspace),
            "Terrain": TerrainPage(workspace),
        }
        self.scrolls.clear()

    def _draw_bar(self, ui: Canvas, bar: FRect) -> None:
        workspace, (tabs, commands) = self.workspace, cut_right(bar, 480, 20)
        pages = {name: name for name in self._pages}
        choices(
            ui, cut_left(cut_left(tabs, 106)[1], 400)[0], "Page", pages, self._page, partial(setattr, self, "_page")
        )
        undo, redo, start, save_as, back = split(commands, [4, 4, 15, 10, 12], 6)
        nothing = not workspace.history.past and "There is nothing to undo."
        icon_button(ui, undo, "undo", "Undo", workspace.undo, "Z Ctrl+Z", nothing)
        nothing = not workspace.history.future and "There is nothing to redo."
        icon_button(ui, redo, "redo", "Redo", workspace.redo, "Y Ctrl+Y Ctrl+Shift+Z", nothing)
        button(ui, start, "New or open", self._offer_files, "O Ctrl+O")
        button(ui, save_as, "Save as", self._ask_for_a_name)
        button(ui, back, "Back", partial(self._once_saved, self._leave), "Esc", icon="back")
        if ui.focus == "Description":
            ui.shortcut("Esc", "Let go of the focus", partial(ui.give_focus, None))

    def _offer_files(self) -> None:
        answers = [Answer("New house rules", partial(self._once_saved, partial(self.open, None)))]
        for item in catalog(Folder.TABLES, open_tables):
            look = ButtonStyle.RISKY if isinstance(item.content, FileError) else ButtonStyle.PLAIN
            if item.is_own:
                answers.append(Answer(item.name, partial(self._once_saved, partial(self.open, item.path)), look=look))
        self.app.push(
            PopUp(self.app, [*answers, Answer("Show the folder", partial(show_folder, self.app, Folder.TABLES.path))])
        )

    def _leave(self) -> None:
        self.app.pop()
        self.workspace.draft.autosave.discard()

    def _once_saved(self, go_on: Action) -> None:
        if not self.workspace.is_unsaved:
            go_on()
            return
        save = Answer("Save and use", partial(self._save, go_on), "Enter", ButtonStyle.MAIN)
        answers = [CANCEL, Answer("Discard", go_on, look=ButtonStyle.RISKY), save]
        loss = "The house rules have changed since they were last saved."
        self.app.push(Question(self.app, "Save these house rules?", loss, answers))

    def _save(self, then: Action | None = None) -> None:
        path = self.workspace.path
        if not path or path.parent != Folder.TABLES.path:
            self._ask_for_a_name(then)
        elif self.workspace.is_unsaved:
            self._write(path, then)
        else:
            self._use(path)

    def _ask_for_a_name(self, then: Action | None = None) -> None:
        def why_not(name: str) -> str:
            return "Shipped tables have that name. Choose another." * (name.lower() in Folder.TABLES.shipped())

        def save(name: str) -> None:
            self._write(named_path(Folder.TABLES.path, name), then)

        free = typed_name(disk.unused_path(named_path(Folder.TABLES.path, self.workspace.name or _USUAL_NAME)))
        self.app.push(NamePrompt(self.app, "Save the house rules", free, "Save", save, why_not))

    def _write(self, path: Path, then: Action | None) -> None:
        workspace, tables = self.workspace, self.tables

        def saved(where: Path) -> None:
            workspace.note_saved(where)
            self._use(where)
            if then:
                then()

        def write() -> None:
            text = house_rules_text(tables, pictures_in=path.parent)
            # A file that someone wrote by hand would lose its comments and its links, so that is asked about.
            was = workspace.draft.saved if path == workspace.path else None
            if was and disk.fingerprint(path) == disk.fingerprint_of(house_rules_text(was, path.parent)):
                disk.replace(path, text)
                note_read(self.app, path)
                saved(path)
            else:
                save_file(self.app, path, text, saved)

        try_or_inform(self.app, "It could not be saved", write)

    def _use(self, path: Path) -> None:
        self.app.messages.tell(f"“{typed_name(path)}” is saved, and new battles, wars and armies use it.")
        self.app.change_setting("tables", setting_for(path))
