"""Opening a file that may hold a battle or a campaign. Only a campaign's file pays for the campaign's modules."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from mythfire.battle.model.position import Position
from mythfire.files.errors import Fault, FileError
from mythfire.files.formats.battle import BattleFile, open_as_far_as_sound, read_battle
from mythfire.files.formats.header import claimed_kind, kind_of, open_document, up_to_date
from mythfire.files.formats.tables import OfferedTables, Precedence, standard_tables
from mythfire.files.formats.versions import FileKind

if TYPE_CHECKING:
    from mythfire.files.formats.campaign.campaign import CampaignFile

_Game = TypeVar("_Game", bound="BattleFile | CampaignFile")


def open_game(path: Path, offered: OfferedTables | None = None) -> "BattleFile | CampaignFile":
    return open_under(offered, _open_whole, path)


def open_game_as_far_as_sound(path: Path, offered: OfferedTables | None = None) -> "BattleFile | CampaignFile":
    """Its `replay` tells of any damage."""
    return open_under(offered, _open_as_far_as_sound, path)


def open_under(offered: OfferedTables | None, read: Callable[[Path, OfferedTables | None], _Game], path: Path) -> _Game:
    """Says so if the offered tables are the cause of a fault, and lets them change nothing that a save has played."""
    if offered is None:
        return read(path, None)
    try:
        game = read(path, offered)
    except FileError as error:
        if offered.fault or not _read_as_it_is(read, path):
            raise
        cause = f"It cannot be played under the tables “{offered.name}”."
        raise FileError([Fault(path, None, cause), *error.faults]) from None
    if offered.precedence is Precedence.ALL and game.is_save and game.orders:
        own = _read_as_it_is(read, path)
        if own and (cause := _why_it_goes_otherwise(own, game)):
            advice = "A save keeps the tables that it was played under, so leave out --tables."
            raise game.node["tables"].error(f"Under the tables “{offered.name}”, {cause}. {advice}")
    return game


def names_its_tables(game: "BattleFile | CampaignFile") -> bool:
    return not OfferedTables("", standard_tables(), Precedence.NEW_GAMES).applies_to(game.node)


def _read_as_it_is(read: Callable[[Path, None], _Game], path: Path) -> _Game | None:
    try:
        return read(path, None)
    except FileError:
        return None


def _why_it_goes_otherwise(own: _Game, other: _Game) -> str:
    if not (isinstance(own, BattleFile) and isinstance(other, BattleFile)):
        return "this war may go otherwise" * (own.setup.tables.without_looks() != other.setup.tables.without_looks())
    was, now = own.replay()[0], other.replay()[0]
    for at in range(1, len(was.steps) + 1):
        if at > len(now.steps) or _standing(was.position_after(at)) != _standing(now.position_after(at)):
            return f"order {at} goes otherwise"
    return ""


def _standing(position: Position) -> object:
    return [(unit.id, unit.hex, unit.flying) for unit in position.forces], len(position.pending), position.outcome


def _open_whole(path: Path, offered: OfferedTables | None) -> "BattleFile | CampaignFile":
    node = open_document(path)
    if kind_of(node) is not FileKind.CAMPAIGN:
        return read_battle(up_to_date(node, FileKind.BATTLE), offered)
    from mythfire.files.formats.campaign.campaign import read_campaign

    return read_campaign(node, offered)


def _open_as_far_as_sound(path: Path, offered: OfferedTables | None) -> "BattleFile | CampaignFile":
    if claimed_kind(path) is not FileKind.CAMPAIGN:
        return open_as_far_as_sound(path, offered)
    from mythfire.files.formats.campaign.campaign import open_campaign_as_far_as_sound

    return open_campaign_as_far_as_sound(path, offered)
