"""Reading a file of any kind, to see whether it is sound."""

from collections.abc import Callable
from pathlib import Path

from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.setup import Setup
from mythfire.battle.model.tables import Tables
from mythfire.battle.rules.armies import cost_of
from mythfire.battle.rules.deployment import zone_for
from mythfire.common.words import counted, listed
from mythfire.files.errors import FileError
from mythfire.files.formats.army import open_army, read_army
from mythfire.files.formats.battle import read_battle
from mythfire.files.formats.header import claimed_kind, kind_of, open_document
from mythfire.files.formats.lesson import read_lesson
from mythfire.files.formats.map import check_for_hidden_tiles, read_map
from mythfire.files.formats.muster import read_muster
from mythfire.files.formats.progress import read_progress
from mythfire.files.formats.results import read_results
from mythfire.files.formats.settings import read_settings
from mythfire.files.formats.tables import OfferedTables, Precedence, read_tables, standard_tables, tables_of_game
from mythfire.files.formats.tile import read_tile
from mythfire.files.formats.versions import FileKind
from mythfire.files.yaml.nodes import Node

_READERS: dict[FileKind, Callable[[Node], object]] = {
    FileKind.SETTINGS: read_settings,
    FileKind.MUSTER: read_muster,
    FileKind.LESSON: read_lesson,
    FileKind.PROGRESS: read_progress,
    FileKind.RESULTS: read_results,
}
"""Of the kinds that need only be read."""


def check_file(path: Path, tables: Tables) -> FileKind:
    """Raises FileError. `tables` are for a file that names none."""
    node = open_document(path)
    kind, offered = kind_of(node), OfferedTables("", tables, Precedence.UNNAMED)
    match kind:
        case FileKind.BATTLE:
            battle = read_battle(node, offered)
            if battle.orders and (stop := battle.replay()[1]):
                raise FileError([stop.fault])
            _check_that_armies_can_be_raised(battle.setup, node)
            if isinstance(node["map"].value, dict):
                check_for_hidden_tiles(node["map"])
        case FileKind.CAMPAIGN:
            _check_campaign(node, offered)
        case FileKind.THEATRE:
            from mythfire.files.formats.campaign.theatre import read_theatre

            read_theatre(node, tables)
        case FileKind.ARMY:
            read_army(node, tables_of_game(node, offered))
        case FileKind.MAP:
            read_map(node, tables_of_game(node, offered).terrain)
            check_for_hidden_tiles(node)
        case FileKind.TILE:
            read_tile(node, path.stem, tables.terrain)
        case FileKind.TABLES:
            _check_that_shipped_maps_open(read_tables(node), node)
        case _:
            _READERS[kind](node)
    node.stop_if_faulty()
    return kind


def remarks_on(path: Path, tables: Tables) -> list[str]:
    """What is no fault, but may explain one: how the tables have changed an army."""
    if claimed_kind(path) is not FileKind.ARMY:
        return []
    try:
        stored = open_army(path)
    except FileError:
        return []
    tables = stored.tables or tables
    changes = stored.changes_under(tables)
    if not changes.creatures:
        return []
    army = stored.under(tables)
    left = army.points - cost_of(army.creatures)
    lines = [f"{changes.headline}. {changes.total}".strip(), *changes.details]
    if left:
        gap = f"{counted(abs(left), 'point')} {'too many' if left < 0 else 'left'}"
        lines.append(f"It has {gap}. In the army builder, Fit brings it to its points.")
    return lines


def _check_campaign(node: Node, offered: OfferedTables) -> None:
    from mythfire.files.formats.campaign.battles import check_battles
    from mythfire.files.formats.campaign.campaign import read_campaign

    campaign = read_campaign(node, offered)
    war, stop = campaign.replay()
    if stop:
        node.faults.append(stop.fault)
    reached = {at: battle for at, battle in campaign.battles.items() if not stop or at < stop.number}
    check_battles(reached, war, node["battles"])


def _check_that_armies_can_be_raised(setup: Setup, node: Node) -> None:
    """The smallest army is one unit that cannot fly (A2)."""
    walkers = sorted((each for each in setup.tables.creatures.values() if not each.fly), key=lambda each: each.cost)
    for side in setup.sides_without_units:
        if not walkers:
            refusal: object = Refusal(
                "A2", "Fliers may not outnumber the rest, and every creature of the tables flies."
            )
        elif walkers[0].cost > setup.players[side].points:
            refusal = Refusal("A1", f"{side.label}'s points buy no creature that cannot fly, and an army needs one.")
        else:
            refusal = zone_for(setup.board, side, walkers[:1], (unit.hex for unit in setup.units))
        if isinstance(refusal, Refusal):
            node[side].add_fault(f"{side.label} has no units, and can raise no army. {refusal}")


def _check_that_shipped_maps_open(tables: Tables, node: Node) -> None:
    if missing := [name for name in standard_tables().terrain if name not in tables.terrain]:
        names = listed(f"'{name}'" for name in missing)
        node["terrain"].add_fault(f"The terrain lacks {names}, which shipped maps and generated fields use.")
