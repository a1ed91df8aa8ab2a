"""An order as one player would suggest it to another."""

from mythfire.battle.model.orders import Attack, Buy, Enter, Exit, Move, Order, Rally, Retreat
from mythfire.battle.model.position import Position
from mythfire.battle.text.unit_names import UnitNames
from mythfire.common.words import with_article
from mythfire.geometry.hexes import hex_name

_MOST_NAMED = 5


def order_words(position: Position, order: Order) -> str:
    # An order that is one of a course may be for a unit that has yet to enter.
    units = {unit.id: unit for unit in position.all_units()}
    names = UnitNames(list(units.values()))

    def who(*unit_ids: str) -> str:
        return names.in_a_sentence([units[each] for each in unit_ids])

    match order:
        case Move(unit, to, flying):
            return f"{'Fly' if flying else 'Walk'} {who(unit)} to {hex_name(to)}"
        case Retreat(unit, to):
            return f"Take {who(unit)} to {hex_name(to)}"
        case Rally(unit, prayer):
            return f"Rally {who(unit)}" + ", by prayer" * bool(prayer)
        case Attack(targets, attackers, prayer):
            friends = (
                who(*(each.unit for each in attackers)) if len(attackers) <= _MOST_NAMED else f"{len(attackers)} units"
            )
            return f"Attack {who(*targets)} with {friends}" + (f", and pray for a {prayer.face}" if prayer else "")
        case Buy(kind, at):
            return f"Buy {with_article(position.setup.tables.creatures[kind].name)} at {hex_name(at)}"
        case Enter(unit, at):
            return f"Bring {who(unit)} on at {hex_name(at)}"
        case Exit(unit):
            return f"Take {who(unit)} off the board"
    return "End the phase"
