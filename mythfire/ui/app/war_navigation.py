"""Opening a campaign's file in the window. Only a war imports this."""

from dataclasses import replace
from pathlib import Path

from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.record import WarRecord
from mythfire.files.errors import FileError
from mythfire.files.formats.campaign.campaign import CampaignFile, open_campaign_as_far_as_sound
from mythfire.files.games import open_under
from mythfire.files.house_rules import chosen_tables
from mythfire.files.saved_battles import fault_without_secrets
from mythfire.files.storage.folders import Folder
from mythfire.play.campaign.session import WarSession
from mythfire.play.campaign.starting import is_first_war
from mythfire.ui.parts.dialogs import inform
from mythfire.ui.parts.screen import App
from mythfire.ui.screens.campaign.history.screen import WarHistoryScreen
from mythfire.ui.screens.campaign.screen import WarScreen


def begin_war(app: App, record: WarRecord) -> None:
    """It enters the library with its next order."""
    app.go_home(WarScreen(app, WarSession(record)))


def open_war(app: App, path: Path, already_read: CampaignFile | None = None, *, to_replay: bool) -> None:
    """One that is over opens at its last page. Tells the player if the file cannot be used, or only in part."""
    try:
        war = already_read or open_under(chosen_tables(app.settings.tables), open_campaign_as_far_as_sound, path)
        record, stop = war.replay()
    except FileError as error:
        inform(app, "This campaign cannot be opened", error)
        return
    if to_replay or record.position.outcome:
        app.push(WarHistoryScreen(app, record, 0 if to_replay else len(record.steps)))
    else:
        is_autosave = path.resolve().parent == Folder.WARS.path.resolve()
        if record.steps or is_autosave:
            # Whoever holds a save could read its seed.
            record.setup = replace(record.setup, seed=None)
        else:
            record.setup = replace(record.setup, guided=record.setup.guided or is_first_war())
        app.go_home(WarScreen(app, WarSession(record, path if is_autosave and not stop else None)))
    if stop:
        is_secret = record.position.phase is WarPhase.COUNCIL
        fault = (
            fault_without_secrets(stop.fault) if is_secret else f"{stop.fault}\nThe war opens as far as it is sound."
        )
        text = f"{fault} The file is left as it is."
        inform(app, "Part of this war cannot be played", text)
