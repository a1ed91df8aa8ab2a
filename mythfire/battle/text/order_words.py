"""An order as one player would suggest it to another."""

from mythfire.battle.model.orders import Attack, Buy, Move, Order, Rally, Retreat
from mythfire.battle.model.position import Position
from mythfire.battle.text.chronicle import names_of
from mythfire.common.words import with_article
from mythfire.geometry.hexes import hex_name


def order_words(position: Position, order: Order) -> str:
    forces = position.forces
    match order:
        case Move(unit, to, flying):
            return f"{'Fly' if flying else 'Walk'} the {forces[unit].name} to {hex_name(to)}"
        case Retreat(unit, to):
            return f"Take the {forces[unit].name} to {hex_name(to)}"
        case Rally(unit, prayer):
            return f"Rally the {forces[unit].name}" + ", by prayer" * bool(prayer)
        case Attack(targets, attackers, prayer):
            foes = names_of(forces[each] for each in targets)
            friends = names_of(forces[each.unit] for each in attackers)
            return f"Attack the {foes} with the {friends}" + (f", and pray for a {prayer.face}" if prayer else "")
        case Buy(kind, at):
            return f"Buy {with_article(position.setup.tables.creatures[kind].name)} at {hex_name(at)}"
    return "End the phase"
