"""The battles that a war's save keeps, each under the number of the `stand` that began it."""

from collections.abc import Mapping
from dataclasses import replace

from mythfire.battle.model.position import Position
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.tables import Tables
from mythfire.battle.text.notation import parse_order
from mythfire.campaign.model.orders import Report, Stand
from mythfire.campaign.record import WarRecord
from mythfire.common import limits
from mythfire.common.words import shortened
from mythfire.files.formats.battle import BattleFile, read_battle
from mythfire.files.formats.header import up_to_date
from mythfire.files.formats.tables import OfferedTables, Precedence
from mythfire.files.formats.versions import FileKind
from mythfire.files.yaml.nodes import Node
from mythfire.files.yaml.parsing import Blank


def read_battles(node: Node, tables: Tables) -> dict[int, BattleFile]:
    """Their orders are read, but not played."""
    if isinstance(node.value, Blank):
        return {}
    if not isinstance(node.value, dict):
        raise node.error("'battles' should hold each battle under the number of its 'stand' order.")
    if len(node.value) > limits.WAR_BATTLES:
        raise node.error(f"'battles' has more than the limit of {limits.WAR_BATTLES} entries.")
    battles = {}
    for key in node.value:
        with node.collecting():
            battles[_order_number(key, node[key])] = _battle(node[key].apart(), tables)
    return battles


def _order_number(key: str, node: Node) -> int:
    if not (key.isascii() and key.isdigit() and key[0] != "0" and len(key) <= len(str(limits.WAR_ORDERS))):
        raise node.error(f"'{shortened(key)}' should be the number of the battle's 'stand' order.")
    return int(key)


def _battle(node: Node, tables: Tables) -> BattleFile:
    battle = read_battle(up_to_date(node, FileKind.BATTLE), OfferedTables("", tables, Precedence.UNNAMED))
    battle.require_units()
    # They are written out again as they are kept, so they must be orders.
    orders = list(map(parse_order, battle.orders))
    for at, order in enumerate(orders):
        if isinstance(order, Refusal):
            raise node["orders"][at].error(f"Order {at + 1} of a battle is refused. {order}")
    return replace(battle, orders=list(map(str, orders)))


def check_battles(battles: Mapping[int, BattleFile], war: WarRecord, node: Node) -> None:
    """Plays each through, and compares its end with the result that the war took."""
    orders = dict(enumerate((step.order for step in war.steps), start=1))
    for at, battle in battles.items():
        record, stop = battle.replay()
        if not isinstance(orders.get(at), Stand):
            node[str(at)].add_fault(f"A battle goes by the number of its 'stand', and order {at} is none.")
        elif stop:
            node.faults.append(replace(stop.fault, cause=f"In the battle of order {at}: {stop.fault.cause}"))
        elif isinstance(report := orders.get(at + 1), Report) and not _agrees(record.position, report):
            found = _report_of(record.position)
            ending = f"ends in '{found}'" if found else "is not over"
            node[str(at)].add_fault(f"This battle {ending}, but order {at + 1} is '{report}'.")


def forget_overruled_battle(war: WarRecord) -> None:
    """If the last order gave a kept battle some other result than its own."""
    at, order = len(war.steps) - 1, war.steps[-1].order
    if at in war.battles and isinstance(order, Report) and not _agrees(war.battles[at].replay().position, order):
        del war.battles[at]


def _agrees(end: Position, report: Report) -> bool:
    """Whether a battle came to that result."""
    found = _report_of(end)
    return found is not None and (found.winner, set(found.fallen)) == (report.winner, set(report.fallen))


def _report_of(end: Position) -> Report | None:
    fallen = tuple(shortened(unit.identity.lower()) for unit in end.fallen if unit.identity)
    return Report(end.outcome.winner, fallen) if end.outcome else None
