"""The editor's screen: the tools along the top, the overview at the left, the tool in use at the right."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from mythfire.battle.model.tables import Tables
from mythfire.files.formats.draft import DraftNotes, seed_of
from mythfire.files.house_rules import chosen_tables
from mythfire.files.sharing.packing import map_parcel, scenario_parcel
from mythfire.files.sharing.parcel import Parcel
from mythfire.files.storage.folders import Folder, FolderWatcher
from mythfire.mapgen.editing.draft import Draft
from mythfire.play.matches.roster import Roster
from mythfire.play.matches.starting import new_match
from mythfire.printing.job import PrintJob
from mythfire.ui.board.counters import draw_counters, lay_out_counters
from mythfire.ui.board.goals.overlay import goal_overlay
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.controls import Action, Drag, Press
from mythfire.ui.kit.layout import cut_left, cut_right, split
from mythfire.ui.parts import chrome
from mythfire.ui.parts.dialogs import inform
from mythfire.ui.parts.file_actions import confirm_leaving, print_button
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.parts.sharing.exporting import export_button
from mythfire.ui.screens.editor.draft_autosave import DraftAutosave, last_draft
from mythfire.ui.screens.editor.draft_tables import DraftTables
from mythfire.ui.screens.editor.gallery import GalleryScreen, blank_draft
from mythfire.ui.screens.editor.overview import Overview
from mythfire.ui.screens.editor.save_dialog import SaveDialog
from mythfire.ui.screens.editor.tools.arrivals import ArrivalTool
from mythfire.ui.screens.editor.tools.goals import GoalTool
from mythfire.ui.screens.editor.tools.roads import RoadTool
from mythfire.ui.screens.editor.tools.scenario import ScenarioTool
from mythfire.ui.screens.editor.tools.terrain import TerrainTool
from mythfire.ui.screens.editor.tools.tiles import TileTool
from mythfire.ui.screens.editor.tools.tool import Tool
from mythfire.ui.screens.editor.tools.units import UnitTool
from mythfire.ui.screens.editor.tools.zones import ZoneTool
from mythfire.ui.screens.editor.workspace import Workspace


class EditorScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        kept, self._bad_news = last_draft()
        self.workspace = workspace = Workspace(
            app,
            *(
                kept
                or (
                    draft := blank_draft(chosen_tables(app.settings.tables).tables),
                    DraftAutosave(draft, DraftNotes({}, is_saved=True)),
                )
            ),
        )
        self._watch = FolderWatcher(Folder.TABLES, Folder.MAPS, Folder.TILES, Folder.SCENARIOS)
        workspace.read_again()
        self.board = workspace.view
        self._tables = DraftTables(workspace)
        self._overview = Overview(workspace, self._tables)
        self._tools = [
            TileTool(workspace),
            TerrainTool(workspace),
            RoadTool(workspace),
            UnitTool(workspace),
            ScenarioTool(workspace),
            GoalTool(workspace),
            ArrivalTool(workspace),
            ZoneTool(workspace),
        ]
        self._tool = self._tools[0]
        self._is_dragging = False
        self._failure_shown: OSError | None = None

    @property
    def tables(self) -> Tables:
        return self.workspace.draft.setup.tables

    def update(self, seconds: float) -> bool:
        if self._bad_news:
            news, self._bad_news = self._bad_news, ""
            inform(self.app, "The last draft cannot be read", news)
        shown, self._failure_shown = self._failure_shown, self.workspace.draft_autosave.autosave.failure
        if has_news := not self._is_dragging and self._watch.has_news(self.app.router.now):
            self.workspace.read_again()
        has_news |= not self._is_dragging and self._tables.update()
        return self.board.update() or has_news or shown is not self._failure_shown

    def on_show(self) -> None:
        self._end_drag()

    def on_close(self) -> None:
        self.workspace.ensure_saved()

    def unsaved_work(self) -> str:
        failure = self.workspace.ensure_saved()
        return f"The draft could not be autosaved: {failure.strerror}." if failure else ""

    def draw(self, ui: Canvas) -> None:
        bar, rest = chrome.top_bar(ui)
        self._draw_bar(ui, bar)
        ui.shortcut("Esc", "Let go, or leave", self._escape)
        left, rest = chrome.left_panel(ui, rest)
        right, field = chrome.right_panel(ui, rest)
        send, to_paper = split(left.take_bottom(32), 2)
        export_button(ui, self.app, send, self._parcel)
        print_button(ui, self.app, to_paper, PrintJob(self.workspace.draft.setup, "Untitled"))
        self._draw_board(ui, field)
        self._overview.draw_panel(ui, left)
        play = right.take_bottom(theme.MAIN_BUTTON, 14)
        self._tool.draw_panel(ui, right)
        self._draw_play(ui, play)

    def _draw_bar(self, ui: Canvas, bar: FRect) -> None:
        tabs, commands = cut_right(bar, 440, 20)
        shares = [ui.width_of(tool.name, theme.LABEL) + 30 for tool in self._tools]
        cells = split(cut_left(tabs, min(tabs.width, 900))[0], shares, 4)
        for number, (cell, tool) in enumerate(zip(cells, self._tools, strict=True), start=1):
            look = ButtonStyle.MAIN if tool is self._tool else ButtonStyle.PLAIN
            select = self._between_drags(partial(self._select_tool, tool))
            button(ui, cell, tool.name, select, str(number), look, name=f"Tool: {tool.name}")
        workspace = self.workspace
        undo, redo, start, save, back = split(commands, [4, 4, 15, 8, 9], 6)
        for cell, name, action, keys, steps in (
            (undo, "Undo", workspace.undo, "Z Ctrl+Z", workspace.history.past),
            (redo, "Redo", workspace.redo, "Y Ctrl+Y Ctrl+Shift+Z", workspace.history.future),
        ):
            why_not = not steps and f"There is nothing to {name.lower()}."
            step = self._between_drags(action)
            button(ui, cell, "", step, keys, icon=name.lower(), name=name, tip=name, why_not=why_not, repeats=True)
        button(ui, start, "New or open", lambda: self.app.push(GalleryScreen(workspace)), "O Ctrl+O Ctrl+N")
        button(ui, save, "Save", lambda: self.app.push(SaveDialog(workspace)), "Ctrl+S")
        button(ui, back, "Back", self._leave, "Esc", icon="back", tip="Leave; the draft is kept for next time")

    def _draw_board(self, ui: Canvas, area: FRect) -> None:
        tool, draft = self._tool, self.workspace.draft
        with self.board.drawn(ui, area, self._click, self._drag, self._drop) as pen:
            at = self.board.pointer(ui)
            goals = goal_overlay(self.workspace.opening)
            tool.draw_under(pen, at)
            self._overview.draw_zones(pen, anyway=tool.shows_zones)
            goals.draw(pen)
            self._overview.mark_flaws(pen)
            marks = replace(tool.marks(at), leaderless=draft.leaderless, emblems=goals.emblems)
            draw_counters(ui, lay_out_counters(draft.units, pen.camera), marks)
            tool.draw_over(pen, at)
        if at:
            ui.shortcut("C", "Pick up what is pointed at", partial(tool.pick, at))
            ui.shortcut("Del Backspace", "Erase what is pointed at", self._between_drags(partial(tool.erase, at)))

    def _draw_play(self, ui: Canvas, rect: FRect) -> None:
        is_ready = not self.workspace.draft.setup.sides_without_units
        label = "Play this battle" if is_ready else "Buy armies and play"
        button(ui, rect, label, self._play, "P", ButtonStyle.MAIN, name="Play")

    def _click(self, press: Press) -> None:
        (self._tool.pick if press.secondary else self._tool.click)(press.at)

    def _drag(self, drag: Drag) -> None:
        if drag.secondary:
            self.board.camera.pan(drag.by)
            return
        if drag.is_first:
            self._is_dragging = True
            self._tool.grab(drag.start)
        if self._is_dragging:
            self._tool.drag(drag)

    def _drop(self, drag: Drag) -> None:
        if self._is_dragging:
            self._tool.drop(drag.at)
            self._end_drag()

    def _end_drag(self) -> None:
        self._tool.let_go()
        self._is_dragging = False

    def _between_drags(self, action: Action) -> Action:
        """For a key that changes what a drag under way was made on."""

        def act() -> None:
            self._end_drag()
            action()

        return act

    def _select_tool(self, tool: Tool) -> None:
        self._tool, self.app.router.focus = tool, None

    def _escape(self) -> None:
        if self._is_dragging or self._tool.has_begun:
            self._end_drag()
        elif self.app.router.focus:
            self.app.router.focus = None
        else:
            self._leave()

    def _leave(self) -> None:
        confirm_leaving(self.app, self.app.pop)

    def _parcel(self) -> Parcel:
        """Of a map, unless the draft holds more."""
        draft = self.workspace.draft
        setup = replace(draft.setup, title=draft.title.strip(), seed=seed_of(self.workspace.draft_autosave.origins))
        if draft == Draft(draft.draft_map, draft.title):
            return map_parcel(replace(setup.board.map, title=setup.title), setup.tables)
        return scenario_parcel(setup)

    def _play(self) -> None:
        workspace = self.workspace
        workspace.read_again()
        setup = replace(workspace.draft.setup, seed=seed_of(workspace.draft_autosave.origins))
        roster = Roster.usual(self.app.settings)
        setup = new_match(setup, replace(roster, seats=setup.seats) if workspace.draft.sets_seats else roster)
        confirm_leaving(self.app, partial(self.app.navigation.begin_match, setup))
