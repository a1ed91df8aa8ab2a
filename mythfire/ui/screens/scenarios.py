"""The scenarios, shipped and the player's own, each with its field and its armies."""

from functools import partial
from itertools import groupby

from pygame import FRect

from mythfire.art import palette
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import Seat, Setup
from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.battle.text.briefing_words import goal_briefing, kinds_of_goal
from mythfire.common.words import by_line, counted, number
from mythfire.files.catalog import CatalogEntry, LazyCatalog
from mythfire.files.errors import FileError
from mythfire.files.formats.battle.reading import BattleFile, open_battle
from mythfire.files.formats.header import author_of
from mythfire.files.formats.tables import standard_tables
from mythfire.files.sharing.packing import parcel_of_file
from mythfire.files.storage.folders import Folder, FolderWatcher
from mythfire.play.matches import ladder
from mythfire.play.matches.library import readable_results
from mythfire.printing.job import PrintJob
from mythfire.ui.board.minimap import draw_preview
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, inset
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.parts.file_actions import print_button, show_folder
from mythfire.ui.parts.file_rows import faulty_row, list_row
from mythfire.ui.parts.line_up import draw_line_ups, points_of
from mythfire.ui.parts.roster_picker import RosterPicker
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.parts.sharing.exporting import export_button_in_bar
from mythfire.ui.parts.tables.picker import TablesPicker


class ScenariosScreen(Screen):
    def __init__(self, app: App, chosen: str) -> None:
        """Unless one is `chosen`, someone alone begins at the ladder's next step."""
        super().__init__(app)
        self._tables = TablesPicker(app, self._read_again)
        self._listing = LazyCatalog(self._tables.games(Folder.SCENARIOS, open_battle))
        self._watch = FolderWatcher(Folder.SCENARIOS)
        self._chosen: CatalogEntry[BattleFile] | None = None
        self._opening: tuple[Setup, Position] | None = None
        self._players = RosterPicker.for_a_new_battle(app)
        self._results = readable_results()
        self._best = ladder.best_levels(self._results)
        self._wanted = chosen or (step.scenario if (step := self._next_step()) else "")

    @property
    def tables(self) -> Tables | None:
        return (
            self._chosen.content.setup.tables if self._chosen and isinstance(self._chosen.content, BattleFile) else None
        )

    def _read_again(self) -> None:
        self._wanted, self._chosen = self._chosen.key if self._chosen else self._wanted, None
        self._listing = LazyCatalog(self._tables.games(Folder.SCENARIOS, open_battle))

    def update(self, seconds: float) -> bool:
        if self._watch.has_news(self.app.router.now):
            self._read_again()
        if self._tables.update() or self._listing.work():
            return True
        if self._chosen is None:
            self._chosen = min(self._sound(), key=lambda item: item.key != self._wanted, default=None)
            return self._chosen is not None
        return False

    def draw(self, ui: Canvas) -> None:
        rest = chrome.bar_with_back(ui, self.app.pop)
        self._tables.draw_in_bar(ui)
        left, rest = chrome.left_panel(ui, rest, 340)
        right, middle = chrome.right_panel(ui, rest)
        self._draw_list(ui, left)
        if self._chosen and isinstance(self._chosen.content, BattleFile):
            setup, path = self._chosen.content.setup, self._chosen.path
            why_not = self._tables.why_not(self._chosen.content)
            pack = partial(parcel_of_file, path, self._tables.offered_to(path))
            beside = export_button_in_bar(ui, self.app, pack, why_not)
            if self._opening is None or self._opening[0] is not setup:
                self._opening = setup, Position.opening(setup)
            draw_preview(ui, inset(middle, 20), setup.board, setup.units, self._opening[1])
            start = partial(self.app.navigation.begin_scenario, self._chosen.content)
            label = "Raise the armies" if setup.sides_without_units else "Fight"
            button(ui, right.take_bottom(theme.MAIN_BUTTON), label, start, "Enter", ButtonStyle.MAIN, why_not=why_not)
            job = PrintJob(setup, self._chosen.name, author_of(self._chosen.content.node))
            print_button(ui, self.app, beside, job, why_not)
            self._draw_players(ui, right, self._chosen.content)
            words = self._ladder_words(self._chosen)
            _draw_briefing(ui, right.rest, self._chosen.content, self._chosen.name, words, self._tables)

    def _draw_players(self, ui: Canvas, column: Column, battle: BattleFile) -> None:
        if battle.orders or battle.is_save:
            words = "This scenario says who plays. The menu can change that once it has begun."
            prose(ui, Column(column.take_bottom(44)), words)
        else:
            area = column.take_bottom(RosterPicker.height(has_seats=not battle.sets_seats), 12)
            self._players.draw(ui, Column(area), battle.setup.seats if battle.sets_seats else None)

    @property
    def _level(self) -> Seat | None:
        return ladder.computer_level(self._players.roster.seats)

    def _next_step(self) -> ladder.LadderStep | None:
        step = ladder.next_step(self._results, self._level) if self._level else None
        return step if step and step.level is self._level else None

    def _ladder_words(self, item: CatalogEntry[BattleFile]) -> str:
        if isinstance(item.content, BattleFile) and item.content.setup.tables != standard_tables():
            return "It has house rules, so it does not count for the ladder." if self._level else ""
        return f"You have beaten it at {best.title()}." if (best := self._best.get(item.key)) else ""

    def _sorted(self) -> list[CatalogEntry[BattleFile]]:
        """The player's own first, and then from easy to hard."""

        def rank(item: CatalogEntry[BattleFile]) -> tuple[bool, float]:
            if isinstance(item.content, FileError):
                return not item.is_own, 0
            if item.key in ladder.LADDER:
                return True, ladder.LADDER.index(item.key)
            return not item.is_own, sum(points_of(item.content.setup, side) for side in Side)

        return sorted(self._listing.items, key=rank)

    def _sound(self) -> list[CatalogEntry[BattleFile]]:
        return [item for item in self._sorted() if isinstance(item.content, BattleFile)]

    def _draw_list(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "Scenarios")
        folder = partial(show_folder, self.app, Folder.SCENARIOS.path)
        button(ui, column.take_bottom(theme.BUTTON), "Show the folder for your own", folder)
        step, level = self._next_step(), self._level
        shipped = f"Ladder: {ladder.progress_words(self._results, level)}" if level else "From easy to hard"
        with scrolled(ui, "Scenarios", column.rest) as rows:
            for is_own, items in groupby(self._sorted(), lambda item: item.is_own):
                heading(ui, rows, "Your own" if is_own else shipped)
                for item in items:
                    self._draw_row(ui, rows.take(48), item, is_next=step is not None and item.key == step.scenario)
        for key, by in (("Up", -1), ("Down", 1)):
            ui.shortcut(key, "Pick another scenario", partial(self._step, by), repeats=True)

    def _draw_row(self, ui: Canvas, row: FRect, item: CatalogEntry[BattleFile], *, is_next: bool) -> None:
        if isinstance(item.content, FileError):
            faulty_row(ui, self.app, row, item)
        else:
            setup, pick = item.content.setup, partial(self._pick, item)
            name = setup.title or item.name
            best = self._best.get(item.key)
            tag = " · ".join(filter(None, [best and f"{best.title()} beaten", "Next" * is_next]))
            tag = tag if setup.tables == standard_tables() else "House rules"
            note = " · ".join(filter(None, [by_line(author_of(item.content.node)), _terms(setup)]))
            list_row(ui, row, name, note, tag, pick, key=item.key, chosen=item is self._chosen)

    def _step(self, by: int) -> None:
        if self._chosen:
            sound = self._sound()
            self._pick(sound[max(0, min(len(sound) - 1, sound.index(self._chosen) + by))])

    def _pick(self, item: CatalogEntry[BattleFile]) -> None:
        """Without the focus, the row leaves Enter to start the battle."""
        self._chosen, self.app.router.focus = item, None


def _terms(setup: Setup) -> str:
    *first, last = dict.fromkeys(points_of(setup, side) for side in Side)
    points = " against ".join([*map(number, first), counted(last, "point")])
    extras = ["replacements"] * setup.replacements + ["buy your armies"] * bool(setup.sides_without_units)
    return " · ".join(
        [points, counted(len(setup.board.map.tiles), "tile"), *filter(None, [kinds_of_goal(setup)]), *extras]
    )


def _draw_briefing(
    ui: Canvas, area: FRect, battle: BattleFile, name: str, ladder_words: str, tables: TablesPicker
) -> None:
    setup = battle.setup
    with scrolled(ui, "Briefing", area) as column:
        title(ui, column, setup.title or name)
        prose(ui, column, by_line(author_of(battle.node)), theme.BODY, 4)
        prose(ui, column, _terms(setup) + (f" · ends after turn {setup.last_turn}" if setup.last_turn else ""))
        tables.draw_note(ui, column, battle)
        prose(ui, column, ladder_words, theme.NOTE.colored(palette.GOLD))
        prose(ui, column, setup.briefing, theme.BODY.sized(16), 16)
        if goals := goal_briefing(setup):
            heading(ui, column, "Goals" if setup.goals else "Terms")
            for line in goals.split("\n"):
                prose(ui, column, line, theme.NOTE.colored(palette.TEXT), 4)
            column.skip(12)
        heading(ui, column, "The armies")
        draw_line_ups(ui, column.take(max(130, min(220, column.rest.height))), setup)
