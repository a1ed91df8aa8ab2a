"""The campaigns, shipped and the player's own, each with its map, and who plays it as what."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from mythfire.battle.model.sides import Side
from mythfire.battle.model.tables import Tables
from mythfire.campaign.model.numbers import Vocation
from mythfire.campaign.model.position import WarPosition
from mythfire.campaign.model.theatre import named
from mythfire.campaign.record import WarRecord
from mythfire.campaign.rules.opening import opening
from mythfire.campaign.text.vocations import vocation_words
from mythfire.common.words import by_line, counted, listed
from mythfire.files.catalog import CatalogEntry, LazyCatalog
from mythfire.files.errors import FileError
from mythfire.files.formats.campaign.campaign import CampaignFile, open_campaign
from mythfire.files.formats.header import author_of
from mythfire.files.formats.tables import standard_tables
from mythfire.files.sharing.packing import parcel_of_file
from mythfire.files.storage.folders import Folder, FolderWatcher
from mythfire.play.campaign.starting import is_first_war, with_players
from mythfire.ui.chart.marks import ChartMarks
from mythfire.ui.chart.view import ChartView
from mythfire.ui.kit import theme
from mythfire.ui.kit.buttons import ButtonStyle, button, choices, switch
from mythfire.ui.kit.canvas import Canvas
from mythfire.ui.kit.labels import heading, prose, title
from mythfire.ui.kit.layout import Column, cut_right
from mythfire.ui.kit.scrolling import scrolled
from mythfire.ui.parts import chrome
from mythfire.ui.parts.file_actions import show_folder
from mythfire.ui.parts.file_rows import faulty_row, list_row
from mythfire.ui.parts.roster_picker import RosterPicker
from mythfire.ui.parts.screen import App, Screen
from mythfire.ui.parts.sharing.exporting import export_button_in_bar
from mythfire.ui.parts.tables.picker import TablesPicker

_DEFAULT = "the-short-war"
_CREDIT = (
    "The economy follows Brian Mountford's rules for the Peloponnesian War, and the council the play-by-mail game "
    "El Mythico. This version is unofficial."
)


class CampaignsScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tables, self._wanted = TablesPicker(app, self._read_again), _DEFAULT
        self._listing = LazyCatalog(self._tables.games(Folder.CAMPAIGNS, open_campaign))
        self._players, self._is_guided = RosterPicker.for_a_new_battle(app), is_first_war()
        self._watch = FolderWatcher(Folder.CAMPAIGNS)
        self._chosen: CatalogEntry[CampaignFile] | None = None
        self._preview: tuple[CampaignFile, WarPosition, ChartView] | None = None
        self._vocations: dict[Side, Vocation] = {}

    @property
    def tables(self) -> Tables | None:
        return self._preview[0].setup.tables if self._preview else None

    def _read_again(self) -> None:
        self._wanted, self._chosen, self._preview = self._chosen.key if self._chosen else self._wanted, None, None
        self._listing = LazyCatalog(self._tables.games(Folder.CAMPAIGNS, open_campaign))

    def update(self, seconds: float) -> bool:
        if self._watch.has_news(self.app.router.now):
            self._read_again()
        changed = self._tables.update() or self._listing.work()
        if not (changed or self._chosen) and (sound := self._sound()):
            self._pick(min(sound, key=lambda item: item.key != self._wanted))
            changed = True
        return changed | bool(self._preview and self._preview[2].update(seconds))

    def draw(self, ui: Canvas) -> None:
        rest = chrome.bar_with_back(ui, self.app.pop)
        self._tables.draw_in_bar(ui)
        left, rest = chrome.left_panel(ui, rest)
        right, middle = chrome.right_panel(ui, rest)
        self._draw_list(ui, left)
        if self._preview and self._chosen:
            campaign, position, chart = self._preview
            path = self._chosen.path
            why_not = self._tables.why_not(campaign)
            export_button_in_bar(ui, self.app, partial(parcel_of_file, path, self._tables.offered_to(path)), why_not)
            chart.draw(ui, middle, position, ChartMarks(), lambda target, press: None)
            button(
                ui,
                right.take_bottom(theme.MAIN_BUTTON),
                "Begin the war",
                partial(self._begin, campaign),
                "Enter",
                ButtonStyle.MAIN,
                why_not=why_not,
            )
            with scrolled(ui, "Briefing", right.rest) as column:
                title(ui, column, campaign.setup.title or self._chosen.name)
                prose(ui, column, by_line(author_of(campaign.node)), theme.BODY, 4)
                self._tables.draw_note(ui, column, campaign)
                prose(ui, column, campaign.setup.briefing, theme.BODY, 10)
                self._draw_players(ui, column, campaign)

    def _sorted(self) -> list[CatalogEntry[CampaignFile]]:
        """The shipped first, and the shortest of them first."""

        def rank(item: CatalogEntry[CampaignFile]) -> tuple[bool, int]:
            return item.is_own, 0 if isinstance(
                item.content, FileError
            ) else item.content.setup.years - item.content.setup.year

        return sorted(self._listing.items, key=rank)

    def _sound(self) -> list[CatalogEntry[CampaignFile]]:
        return [item for item in self._sorted() if isinstance(item.content, CampaignFile)]

    def _pick(self, item: CatalogEntry[CampaignFile]) -> None:
        assert isinstance(item.content, CampaignFile)
        setup = item.content.setup
        self._chosen, self.app.router.focus = item, None
        self._preview = item.content, opening(setup), ChartView(setup.theatre)
        self._vocations = {side: start.vocation for side, start in setup.sides.items()}

    def _step(self, by: int) -> None:
        if self._chosen:
            sound = self._sound()
            self._pick(sound[max(0, min(len(sound) - 1, sound.index(self._chosen) + by))])

    def _draw_list(self, ui: Canvas, column: Column) -> None:
        title(ui, column, "Campaigns")
        button(
            ui,
            column.take_bottom(theme.BUTTON),
            "Show the folder for your own",
            partial(show_folder, self.app, Folder.CAMPAIGNS.path),
        )
        ui.paragraph(_CREDIT, column.take_bottom(ui.height_of(_CREDIT, theme.SMALL, column.width), 12), theme.SMALL)
        prose(
            ui,
            column,
            "A war of several years on the map. Where hosts meet, you fight Mythfire with the survivors of your last "
            "battle.",
            gap=12,
        )
        with scrolled(ui, "Campaigns", column.rest) as rows:
            for item in self._sorted():
                self._draw_row(ui, rows.take(48), item)
        for key, by in (("Up", -1), ("Down", 1)):
            ui.shortcut(key, "Pick another campaign", partial(self._step, by), repeats=True)

    def _draw_row(self, ui: Canvas, row: FRect, item: CatalogEntry[CampaignFile]) -> None:
        if isinstance(item.content, FileError):
            faulty_row(ui, self.app, row, item)
            return
        setup = item.content.setup
        years, pick = counted(setup.years - setup.year + 1, "year"), partial(self._pick, item)
        list_row(
            ui,
            row,
            setup.title or item.name,
            " · ".join(filter(None, [years, by_line(author_of(item.content.node))])),
            "Your own" * item.is_own if setup.tables == standard_tables() else "House rules",
            pick,
            key=item.key,
            chosen=item is self._chosen,
        )

    def _draw_players(self, ui: Canvas, column: Column, campaign: CampaignFile) -> None:
        if campaign.orders:
            prose(ui, column, "This war is under way, and says who plays. The menu can change that.")
            return
        theatre, given_seats = campaign.setup.theatre, campaign.setup.seats if campaign.setup.has_a_computer else None
        for side in Side:
            words = column.take(24, 6)
            if side is Side.WEST and not given_seats:
                words, swap = cut_right(words, 92, 8)
                self._players.draw_swap(ui, swap)
            heading(ui, Column(words), listed(named(state.name) for state in theatre.states_of[side]))
            self._players.draw_side(ui, column, side, given_seats)
            labels, pick = {each: each.title() for each in Vocation}, partial(self._vocations.__setitem__, side)
            choices(
                ui,
                column.take(30, 4),
                f"{side.label}'s vocation",
                labels,
                self._vocations[side],
                pick,
                tip=partial(vocation_words, theatre.numbers),
            )
            prose(ui, column, vocation_words(theatre.numbers, self._vocations[side]), theme.SMALL, 10)
        tip = "A line above the map says what to do, and why."
        switch(
            ui,
            column.take(26),
            "Guide me through the first year",
            self._is_guided,
            partial(setattr, self, "_is_guided"),
            tip,
        )

    def _begin(self, campaign: CampaignFile) -> None:
        if campaign.orders:
            self.app.navigation.play_file(campaign.node.path)
        else:
            setup = with_players(campaign.setup.with_vocations(self._vocations), self._players.roster)
            self.app.navigation.begin_war(WarRecord(replace(setup, guided=self._is_guided)))
