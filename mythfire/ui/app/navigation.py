"""The ways from one screen to another.

The title screen must not wait for the others to load, so each is imported on use.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mythfire.battle.model.setup import Seat, Setup
from mythfire.battle.model.sides import Side
from mythfire.files.errors import FileError, NewerReleaseError
from mythfire.files.formats.header import claimed_kind
from mythfire.files.formats.references import is_lesson
from mythfire.files.formats.versions import FileKind
from mythfire.files.storage.folders import Folder
from mythfire.printing.job import PrintJob
from mythfire.ui.parts.dialogs import inform
from mythfire.ui.parts.file_actions import confirm_leaving
from mythfire.ui.parts.keys_dialog import KeysDialog
from mythfire.ui.parts.screen import App, Navigation

if TYPE_CHECKING:
    from mythfire.battle.record import Record
    from mythfire.battle.rules.armies import Army
    from mythfire.campaign.record import WarRecord
    from mythfire.files.formats.battle import BattleFile
    from mythfire.files.formats.campaign.campaign import CampaignFile
    from mythfire.play.commenting import CommentKeeper
    from mythfire.play.matches.roster import Roster
    from mythfire.play.session import Session

_ViewerFor = Callable[["Record"], Callable[["Record"], None] | None]


class Navigator(Navigation):
    def __init__(self, app: App) -> None:
        self._app = app
        self._opened_autosave: Path | None = None
        """The one that the battle on screen was read from."""
        self._session: Session | None = None
        """The last that was put on screen, outside a war."""
        self._read: tuple[Record, Path] | None = None
        """The battle that was last opened, and its file."""
        self._keeper: tuple[Record, CommentKeeper] | None = None

    def show_quick_battles(self) -> None:
        from mythfire.ui.screens.quick_battles import QuickBattlesScreen

        self._app.push(QuickBattlesScreen(self._app))

    def show_scenarios(self, chosen: str = "") -> None:
        from mythfire.ui.screens.scenarios import ScenariosScreen

        self._app.push(ScenariosScreen(self._app, chosen))

    def show_campaigns(self) -> None:
        from mythfire.ui.screens.campaign.choice_screen import CampaignsScreen

        self._app.go_home(CampaignsScreen(self._app))

    def begin_war(self, record: "WarRecord") -> None:
        from mythfire.ui.app.war_navigation import begin_war

        begin_war(self._app, record)

    def show_war_history(self, record: "WarRecord", at: int) -> None:
        from mythfire.ui.screens.campaign.history.screen import WarHistoryScreen

        self._app.push(WarHistoryScreen(self._app, record, at))

    def show_lessons(self) -> None:
        from mythfire.ui.screens.lesson_list import LessonListScreen

        self._app.go_home(LessonListScreen(self._app))

    def show_library(self, *, only_unfinished: bool = False) -> None:
        from mythfire.ui.screens.library import LibraryScreen

        self._app.push(LibraryScreen(self._app, only_unfinished=only_unfinished))

    def show_score(self) -> None:
        from mythfire.ui.screens.score import ScoreScreen

        self._app.push(ScoreScreen(self._app))

    def show_armies(self) -> None:
        from mythfire.ui.screens.muster.builder import show_saved_armies

        show_saved_armies(self._app)

    def show_editor(self) -> None:
        from mythfire.ui.screens.editor.screen import EditorScreen

        try:
            self._app.push(EditorScreen(self._app))
        except NewerReleaseError as error:
            inform(self._app, "The last draft cannot be read", error)

    def show_tables_editor(self) -> None:
        from mythfire.ui.screens.tables.screen import open_tables_editor

        open_tables_editor(self._app)

    def show_rules(self, rule: str = "") -> None:
        from mythfire.files.house_rules import chosen_tables
        from mythfire.ui.screens.rulebook.screen import RulebookScreen

        if isinstance(top := self._app.screens[-1], RulebookScreen):
            top.turn_to(rule)
        else:
            tables = next((screen.tables for screen in reversed(self._app.screens) if screen.tables), None)
            self._app.push(RulebookScreen(self._app, tables or chosen_tables(self._app.settings.tables).tables, rule))

    def show_keys(self) -> None:
        self._app.push(KeysDialog(self._app))

    def show_printing(self, job: PrintJob) -> None:
        from mythfire.ui.screens.print_dialog import PrintDialog

        self._app.push(PrintDialog(self._app, job))

    def show_unfinished_musters(self) -> None:
        from mythfire.ui.screens.muster.unfinished_list import MusterListScreen

        self._app.push(MusterListScreen(self._app))

    def begin_muster(self, scenario: Setup | None = None, army: "Army | None" = None) -> None:
        """Raises armies for the sides of `scenario` that have none; without one, the players first set the terms.

        The first to buy begins with `army`.
        """
        from mythfire.ui.screens.muster.flow import begin_muster

        begin_muster(self._app, scenario, army)

    def resume_muster(self, path: Path) -> None:
        from mythfire.ui.screens.muster.flow import resume_muster

        resume_muster(self._app, path)

    def begin_lesson(self, path: Path) -> None:
        from mythfire.files.formats.lesson import open_lesson
        from mythfire.ui.screens.battle.lesson.screen import LessonScreen

        try:
            lesson = open_lesson(path)
        except FileError as error:
            inform(self._app, "This lesson cannot be opened", error)
        else:
            self._app.go_home(LessonScreen(self._app, lesson, path))

    def begin_battle(self, setup: Setup) -> None:
        from mythfire.battle.record import Record
        from mythfire.ui.parts.dice_dialog import with_first_die

        # A die that picks the first side is on disk before it is shown, like any other.
        keep = not setup.first or bool(setup.match and setup.match.game > 1)
        with_first_die(self._app, setup, lambda settled: self._fight(Record(settled), keep_at_once=keep))

    def begin_match(self, setup: Setup) -> None:
        (self.begin_muster if setup.sides_without_units else self.begin_battle)(setup)

    def begin_first_battle(self) -> None:
        from mythfire.files.formats.battle import open_battle

        battle = open_battle(Folder.SCENARIOS.shipped()["the-ford"])
        self._begin_unasked(battle, {Side.WEST: Seat.PERSON, Side.EAST: Seat.EASY})

    def begin_scenario(self, battle: "BattleFile") -> None:
        """With the players that were picked beside it."""
        from mythfire.play.matches.roster import Roster

        roster = Roster.usual(self._app.settings)
        if battle.orders or battle.is_save:
            self.play_file(battle.node.path)
        else:
            self._begin(battle, replace(roster, seats=battle.setup.seats) if battle.sets_seats else roster)

    def begin_rematch(
        self, record: "Record", *, swap: bool, buy_anew: bool = False, roster: "Roster | None" = None
    ) -> None:
        from mythfire.play.matches.starting import rematch

        setup = rematch(record, swap=swap, buy_anew=buy_anew, roster=roster)
        confirm_leaving(self._app, partial(self.begin_match, setup))

    def begin_next_game(self, record: "Record", *, buy_anew: bool | None = None) -> None:
        """Of a series, or goes back to it if it has begun. Unless told, armies that were bought are bought anew."""
        from mythfire.files.formats.muster import muster_of_game
        from mythfire.files.saved_battles import autosave_of_game
        from mythfire.play.matches.starting import next_game

        match = record.setup.match
        assert match
        begin: Callable[[], None]
        if path := autosave_of_game(match.id, match.game + 1):
            begin = partial(self.play_file, path)
        elif path := muster_of_game(match.id, match.game + 1):
            begin = partial(self.resume_muster, path)
        else:
            begin = partial(
                self.begin_match, next_game(record, buy_anew=bool(match.bought) if buy_anew is None else buy_anew)
            )
        confirm_leaving(self._app, begin)

    def continue_series(self, path: Path) -> None:
        """`path` holds its last game. If it has changed since it was listed, it opens like any battle."""

        def next_of(record: "Record") -> Callable[["Record"], None] | None:
            match, outcome = record.setup.match, record.position.outcome
            return self.begin_next_game if match and outcome and match.goes_on_after(outcome.winner) else None

        self._open(path, next_of)

    def change_roster(self, record: "Record", roster: "Roster") -> None:
        """Of the battle on screen."""
        from mythfire.play.matches.starting import with_roster

        kept = next((path for screen in self._app.screens if (path := screen.kept_in)), self._opened_autosave)
        # Left open, the battle would put back the file that the changed one replaces.
        self._app.go_home()
        self._fight(with_roster(record, roster), kept, keep_at_once=bool(kept or record.steps))

    def begin_branch(self, branch: "Record") -> None:
        """It counts for nothing, since its players know how the battle went."""
        branch.setup = replace(branch.setup, match=None)
        confirm_leaving(self._app, partial(self._fight, branch, keep_at_once=True))

    def show_battle(self, session: "Session") -> None:
        from mythfire.ui.screens.battle.screen import BattleScreen

        self._opened_autosave, self._session = None, session
        self._app.go_home(BattleScreen(self._app, session))

    def show_war_battle(self, session: "Session") -> None:
        """Above the war's screen."""
        from mythfire.ui.screens.battle.war.screen import WarBattleScreen

        self._app.push(WarBattleScreen(self._app, session))

    def show_replay(self, record: "Record", *, at: int = 0, recap_until: int | None = None) -> None:
        from mythfire.ui.screens.replay.screen import ReplayScreen

        self._app.push(ReplayScreen(self._app, record, self._comment_keeper(record), at=at, recap_until=recap_until))

    def show_summary(self, record: "Record") -> None:
        from mythfire.ui.screens.replay.summary_dialog import SummaryDialog

        self._app.push(SummaryDialog(self._app, record, lambda at: self.show_replay(record, at=at)))

    def show_review(self, record: "Record", at: int = 0) -> None:
        from mythfire.analysis.review.wording import NOTHING_YET
        from mythfire.play.matches.roster import why_not_review
        from mythfire.ui.screens.review.screen import ReviewScreen

        if why_not := why_not_review(record) or (not record.steps and NOTHING_YET):
            self._app.messages.complain(why_not)
        else:
            self._app.push(ReviewScreen(self._app, record, at))

    def play_file(self, path: Path, already_read: "BattleFile | CampaignFile | None" = None) -> None:
        self._open(path, lambda _: None, already_read)

    def replay_file(self, path: Path, already_read: "BattleFile | CampaignFile | None" = None) -> None:
        self._open(path, lambda _: self.show_replay, already_read, to_replay=True)

    def review_file(self, path: Path) -> None:
        self._open(path, lambda _: self.show_review)

    def open_dropped_file(self, path: Path) -> None:
        from mythfire.ui.app.dropping import receive_file

        if not receive_file(self._app, path):
            open_it = partial(self._open, path, lambda record: self.show_replay if record.position.outcome else None)
            confirm_leaving(self._app, open_it)

    def ask_to_quit(self) -> None:
        confirm_leaving(self._app, self._app.quit)

    def _comment_keeper(self, record: "Record") -> "CommentKeeper | None":
        """None for the battle of a war or a lesson."""
        from mythfire.play.commenting import CommentKeeper

        session = self._session if self._session and self._session.record is record else None
        autosave = session.storage.path if session else None
        # A battle that was over when it was opened has no autosave, and comments should not give it a second file.
        if session and autosave and (autosave.exists() or not record.position.outcome):
            return CommentKeeper(record, session)
        if not (self._keeper and self._keeper[0] is record):
            path = self._read[1] if self._read and self._read[0] is record else None
            self._keeper = (record, CommentKeeper(record, path)) if path or session else None
        return self._keeper[1] if self._keeper else None

    def _begin(self, battle: "BattleFile", roster: "Roster") -> None:
        from mythfire.play.matches.ladder import ladder_name
        from mythfire.play.matches.starting import new_match

        self.begin_match(new_match(battle.setup, roster, ladder_name(battle)))

    def _begin_unasked(self, battle: "BattleFile", seats: Mapping[Side, Seat]) -> None:
        """Where no screen shows who plays, it is those who played last, unless the file names others."""
        from mythfire.play.matches.roster import Roster

        last = Roster.usual(self._app.settings)
        given = Roster.of(battle.setup).names
        names = given if any(given.values()) else {side: last.person(side) for side in Side}
        self._begin(battle, Roster(seats, names, last.advice))

    def _fight(self, record: "Record", continues: Path | None = None, *, keep_at_once: bool = False) -> None:
        """Unless `keep_at_once`, a battle enters the library with its first order."""
        from mythfire.play.matches.recording import ScoringStorage
        from mythfire.play.screen_session import autosaved_session

        session = autosaved_session(record, ScoringStorage(record, continues), self._app.wait_for_frame)
        if keep_at_once:
            session.save_now()
        self.show_battle(session)
        self._opened_autosave = continues

    def _open(
        self,
        path: Path,
        viewer_for: _ViewerFor,
        already_read: "BattleFile | CampaignFile | None" = None,
        *,
        to_replay: bool = False,
    ) -> None:
        """With no viewer, it is played on. Tells the player if the file cannot be used, or only in part."""
        from mythfire.files.formats.battle import BattleFile, open_as_far_as_sound
        from mythfire.files.games import open_under
        from mythfire.files.house_rules import chosen_tables

        if not isinstance(already_read, BattleFile) and (already_read or claimed_kind(path) is FileKind.CAMPAIGN):
            from mythfire.ui.app.war_navigation import open_war

            open_war(self._app, path, already_read, to_replay=to_replay)
            return
        try:
            if isinstance(already_read, BattleFile):
                battle = already_read
            else:
                battle = open_under(chosen_tables(self._app.settings.tables), open_as_far_as_sound, path)
            if battle.needs_muster:
                self._begin_unasked(battle, battle.setup.seats)
                return
            record, stop = battle.replay()
        except FileError as error:
            if is_lesson(path):
                self.begin_lesson(path)
            else:
                inform(self._app, "This battle cannot be opened", error)
            return
        self._read = record, path
        if view := viewer_for(record):
            view(record)
        else:
            self._play_on(battle, record, is_whole=stop is None)
        if stop:
            text = f"{stop.fault}\nThe battle is open as it stood before that order. The file is left as it is."
            inform(self._app, "Part of this battle cannot be played", text)

    def _play_on(self, battle: "BattleFile", record: "Record", *, is_whole: bool) -> None:
        from mythfire.files.saved_battles import autosave_equal_to

        path = (record.setup.match and autosave_equal_to(battle.node.path)) or battle.node.path
        is_autosave = path.resolve().parent == Folder.AUTOSAVES.path.resolve()
        if not (battle.orders or battle.is_save or is_autosave) and is_whole:
            self._begin_unasked(battle, battle.setup.seats)
            return
        is_under_way = not record.position.outcome
        continues = path if is_autosave and is_whole and is_under_way else None
        if battle.is_save or is_autosave:
            # Whoever holds a save could read its seed.
            record.setup = replace(record.setup, seed=None)
            if is_under_way and not continues:
                record.take_up()
        self._fight(record, continues)
        self._opened_autosave = path if is_autosave and is_whole else None
