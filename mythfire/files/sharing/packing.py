"""Making a parcel of a file, or of what is on screen."""

from dataclasses import replace
from pathlib import Path

from mythfire.battle.model.board import Board, Map
from mythfire.battle.model.position import Position
from mythfire.battle.model.setup import RULES_VERSION, Setup
from mythfire.battle.model.tables import Tables
from mythfire.battle.record import Record
from mythfire.battle.rules.armies import Army
from mythfire.common.words import singular
from mythfire.files.catalog import catalog
from mythfire.files.errors import FileError
from mythfire.files.formats.army import StoredArmy, counted_creatures, open_army
from mythfire.files.formats.battle.comments import comments_data
from mythfire.files.formats.battle.reading import BattleFile
from mythfire.files.formats.battle.writing import head_data, order_line, whole_setup_data
from mythfire.files.formats.header import author_of, kind_of, open_document
from mythfire.files.formats.map import map_data, read_map
from mythfire.files.formats.tables import (
    OfferedTables,
    Precedence,
    open_tables,
    read_tables,
    standard_tables,
    tables_of_game,
)
from mythfire.files.formats.tables_writing import among, tables_data
from mythfire.files.formats.versions import FileKind
from mythfire.files.games import open_game
from mythfire.files.sharing.parcel import Parcel, ParcelKind
from mythfire.files.storage.folders import Folder, typed_name
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.writing import Data


def parcel_of_file(path: Path, offered: OfferedTables | None = None) -> Parcel:
    """Raises FileError."""
    node = open_document(path)
    parcel = _parcel_of(node, offered)
    if parcel.kind not in (ParcelKind.ARMY, ParcelKind.TABLES) and not parcel.tail:
        parcel = replace(parcel, names_tables=bool(node["tables"].value))
    # Otherwise whoever exports a shipped file would sign it.
    is_shipped = any(path in folder.shipped().values() for folder in Folder)
    return replace(parcel, title=parcel.title or typed_name(path), author=author_of(node) or "Mythfire" * is_shipped)


def scenario_parcel(setup: Setup) -> Parcel:
    """Its seed is its author's choice, and goes with it."""
    data = _as_a_scenario(whole_setup_data(replace(setup, match=None)))
    return Parcel(ParcelKind.SCENARIO, setup.title, Position.opening(setup), setup.tables, data)


def battle_parcel(record: Record) -> Parcel:
    """Without a seed, which would tell the dice to come, and without its place on the sender's ladder."""
    match = record.setup.match and replace(record.setup.match, scenario="", seats={})
    setup = replace(record.setup, seed=None, match=match)
    data = head_data(setup, record.notes) | comments_data(record.comments)
    orders = "orders:\n" + "".join(order_line(step.order) for step in record.steps)
    comments = len(record.comments)
    return Parcel(ParcelKind.BATTLE, setup.title, record.position, setup.tables, data, orders, comments=comments)


def map_parcel(plan: Map, tables: Tables) -> Parcel:
    """The tables go with it only if it has a terrain of theirs."""
    used = {*plan.terrain.values(), *(kind for laid in plan.tiles for kind in laid.tile.terrain.values())}
    tables = standard_tables() if used <= standard_tables().terrain.keys() else tables
    return Parcel(
        ParcelKind.MAP, plan.title, Board(plan, tables.terrain), tables, map_data(plan) | _house_rules(tables)
    )


def army_parcel(army: Army, tables: Tables) -> Parcel:
    return Parcel(ParcelKind.ARMY, army.name, army, tables, StoredArmy.of(army).data() | _house_rules(tables))


def tables_parcel(tables: Tables, name: str) -> Parcel:
    return Parcel(ParcelKind.TABLES, name, tables, tables, tables_data(tables))


def _parcel_of(node: Node, offered: OfferedTables | None) -> Parcel:
    match kind := kind_of(node):
        case FileKind.BATTLE | FileKind.CAMPAIGN:
            if isinstance(game := open_game(node.path, offered), BattleFile):
                return _battle_file_parcel(game)
            from mythfire.files.sharing.war_packing import campaign_file_parcel

            return campaign_file_parcel(game)
        case FileKind.MAP:
            tables = tables_of_game(node, offered)
            return map_parcel(read_map(node, tables.terrain), tables)
        case FileKind.ARMY:
            return _army_file_parcel(node, offered)
        case FileKind.TABLES:
            return tables_parcel(read_tables(node), typed_name(node.path))
        case FileKind.THEATRE:
            from mythfire.files.sharing.war_packing import theatre_parcel

            return theatre_parcel(node)
    kinds = "a scenario, a battle, a map, an army, a campaign, a theatre or tables"
    raise node["mythfire"].error(f"This says '{kind}'. What passes between players is {kinds}.")


def _battle_file_parcel(battle: BattleFile) -> Parcel:
    if not (battle.orders or battle.is_save):
        parcel = scenario_parcel(battle.setup)
        return replace(parcel, data=parcel.data | comments_data(battle.comments))
    record, stop = battle.replay()
    if stop:
        raise FileError([stop.fault])
    parcel = battle_parcel(record)
    if battle.is_save or record.position.outcome:
        return parcel
    return replace(parcel, kind=ParcelKind.SCENARIO, data=_as_a_scenario(parcel.data), seed=battle.setup.seed)


def _as_a_scenario(data: Data) -> Data:
    """With its `rules`, it could pass for a save."""
    return {key: value for key, value in data.items() if (key, value) != ("rules", RULES_VERSION)}


def _army_file_parcel(node: Node, offered: OfferedTables | None) -> Parcel:
    tables, stored = tables_of_game(node, offered), open_army(node.path)
    is_told = bool(offered and offered.precedence is Precedence.ALL)
    bought_under = None if is_told or stored.tables else _tables_bought_under(stored, tables)
    # One that is over its points can be mended by whoever gets it, but not one that lacks a creature.
    creatures = counted_creatures(stored.counts, bought_under or tables, node["units"])
    node.stop_if_faulty()
    if not creatures:
        raise node["units"].error("The army has no units.")
    parcel = army_parcel(Army(stored.name, stored.points, creatures), bought_under or tables)
    return replace(parcel, names_tables=bool(stored.tables or bought_under))


def _tables_bought_under(army: StoredArmy, tables: Tables) -> Tables | None:
    """For an army with creatures that `tables` lack: the player's own that have them, or else what its file says."""
    if all(singular(word, tables.creatures) in tables.creatures for word in army.counts) or not army.bought_as:
        return None
    for item in catalog(Folder.TABLES, open_tables):
        if isinstance(own := item.content, Tables) and all(
            kind in own.creatures and own.creatures[kind].without_looks() == each
            for kind, each in army.bought_as.items()
        ):
            return own
    creatures = {**standard_tables().creatures, **army.bought_as}
    return replace(standard_tables(), creatures={kind: among(each, creatures) for kind, each in creatures.items()})


def _house_rules(tables: Tables) -> Data:
    return {} if tables == standard_tables() else {"tables": tables_data(tables)}
