"""What a friend's file leads to when it is dropped on the window."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mythfire.battle.model.board import Board
from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Tables
from mythfire.battle.rules.armies import Army
from mythfire.files.errors import FileError
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.header import claimed_kind
from mythfire.files.formats.versions import FileKind
from mythfire.files.games import open_under
from mythfire.files.house_rules import chosen_tables, setting_for
from mythfire.files.sharing.filing import Filed, file_its_tables, file_parcel, is_own_save
from mythfire.files.sharing.packing import parcel_of_file
from mythfire.files.sharing.parcel import Parcel, ParcelKind
from mythfire.play.dice import new_seed
from mythfire.play.matches.roster import Roster
from mythfire.play.matches.starting import new_match
from mythfire.play.muster.trying_out import battle_for, battle_on
from mythfire.ui.kit.buttons import ButtonStyle
from mythfire.ui.kit.controls import Action
from mythfire.ui.parts.dialogs.dialog import Answer, inform
from mythfire.ui.parts.file_actions import confirm_leaving, try_or_inform
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.dropped_file import DroppedFileDialog

if TYPE_CHECKING:
    from mythfire.campaign.model.position import WarPosition

_GAMES = (FileKind.BATTLE, FileKind.CAMPAIGN)
_PICTURE_ADVICE = (
    "To give it to a creature, open House rules on the title screen, pick the creature, and drop it there."
)


def receive_file(app: App, path: Path) -> bool:
    """False for what opens at once: a save of one's own, a lesson, or a game that may be sound only in part."""
    kind, offered = claimed_kind(path), chosen_tables(app.settings.tables)
    if kind is None and path.suffix.lower() in (".svg", ".png"):
        inform(app, "This is a picture", _PICTURE_ADVICE)
        return True
    if kind in (None, FileKind.LESSON) or (kind in _GAMES and is_own_save(path)):
        return False
    try:
        parcel = parcel_of_file(path, offered)
    except FileError as error:
        if kind not in _GAMES:
            inform(app, "This file cannot be opened", error)
        return kind not in _GAMES
    filed: list[Filed] | OSError
    try:
        filed = [file_parcel(parcel, offered), *filter(None, [file_its_tables(parcel)])]
        path = filed[0].path
    except OSError as error:
        filed = error
    ways_in = _ways_in(app, parcel, path)
    app.push(DroppedFileDialog(app, parcel, filed, ways_in, picks_players=_picks_players(parcel)))
    return True


def _picks_players(parcel: Parcel) -> bool:
    """Unless the file says who plays."""
    subject = parcel.subject
    if not isinstance(subject, Tables | Board | Army) and any(
        each.is_computer for each in subject.setup.players.values()
    ):
        return False
    return not parcel.tail and parcel.kind is not ParcelKind.TABLES


def _ways_in(app: App, parcel: Parcel, path: Path) -> list[Answer]:
    """The last is the main one."""
    subject, navigation = parcel.subject, app.navigation

    def leaving(label: str, action: Action) -> Answer:
        return Answer(label, partial(confirm_leaving, app, action))

    if isinstance(subject, Tables):
        ways = [Answer("Use these tables", partial(_use_tables, app, path))]
    elif isinstance(subject, Board):
        ways = [leaving("Fight on it", partial(_fight_on, app, subject, parcel.tables))]
    elif isinstance(subject, Army):
        ways = [leaving("Fight with it", partial(_fight_with, app, subject, parcel.tables))]
    elif parcel.tail:
        watch = Answer("Replay" if isinstance(subject, Position) else "History", partial(navigation.replay_file, path))
        play_on = leaving("Play on", partial(navigation.play_file, path))
        ways = [watch] if subject.outcome else [play_on, watch] if parcel.comments else [watch, play_on]
    elif isinstance(subject, Position):
        label = "Raise the armies" if subject.setup.sides_without_units else "Fight"
        ways = [leaving(label, partial(_begin_scenario, app, path))]
    else:
        ways = [leaving("Begin the war", partial(_begin_war, app, subject))]
    return [*ways[:-1], ways[-1]._replace(keys="Enter", look=ButtonStyle.MAIN)]


def _use_tables(app: App, path: Path) -> None:
    app.change_setting("tables", setting_for(path))
    app.messages.tell("New battles are now fought under these tables.")


def _fight_on(app: App, board: Board, tables: Tables) -> None:
    app.navigation.begin_muster(new_match(battle_on(board, tables), Roster.usual(app.settings)))


def _fight_with(app: App, army: Army, tables: Tables) -> None:
    app.navigation.begin_muster(new_match(battle_for(army, tables, new_seed()), Roster.usual(app.settings)), army)


def _begin_scenario(app: App, path: Path) -> None:
    def begin() -> None:
        app.navigation.begin_scenario(open_under(chosen_tables(app.settings.tables), open_battle, path))

    try_or_inform(app, "This battle cannot be opened", begin)


def _begin_war(app: App, opening: "WarPosition") -> None:
    from mythfire.campaign.record import WarRecord
    from mythfire.play.campaign.starting import is_first_war, with_players

    setup = with_players(opening.setup, Roster.usual(app.settings))
    app.navigation.begin_war(WarRecord(replace(setup, guided=setup.guided or is_first_war())))
