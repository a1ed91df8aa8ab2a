"""A new war's players."""

from dataclasses import replace

from mythfire.campaign.model.setup import WarSetup
from mythfire.files.storage.folders import Folder, files_in
from mythfire.play.matches.roster import Roster


def is_first_war() -> bool:
    return not files_in(Folder.WARS.path)


def with_players(setup: WarSetup, roster: Roster) -> WarSetup:
    """A campaign that seats the computer keeps its own seats."""
    roster = replace(roster, seats=setup.seats) if setup.has_a_computer else roster
    seated = setup.seated(roster.seats).players
    return replace(setup, players={side: player.played_by(roster.person(side)) for side, player in seated.items()})
