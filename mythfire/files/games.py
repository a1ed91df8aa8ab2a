"""Opening a file that may hold a battle or a campaign. Only a campaign's file pays for the campaign's modules."""

from pathlib import Path
from typing import TYPE_CHECKING

from mythfire.files.formats.battle import BattleFile, open_as_far_as_sound, read_battle
from mythfire.files.formats.header import claimed_kind, kind_of, open_document, up_to_date
from mythfire.files.formats.versions import FileKind

if TYPE_CHECKING:
    from mythfire.files.formats.campaign.campaign import CampaignFile


def open_game(path: Path) -> "BattleFile | CampaignFile":
    node = open_document(path)
    if kind_of(node) is not FileKind.CAMPAIGN:
        return read_battle(up_to_date(node, FileKind.BATTLE))
    from mythfire.files.formats.campaign.campaign import read_campaign

    return read_campaign(node)


def open_game_as_far_as_sound(path: Path) -> "BattleFile | CampaignFile":
    """Its `replay` tells of any damage."""
    if claimed_kind(path) is not FileKind.CAMPAIGN:
        return open_as_far_as_sound(path)
    from mythfire.files.formats.campaign.campaign import open_campaign_as_far_as_sound

    return open_campaign_as_far_as_sound(path)
