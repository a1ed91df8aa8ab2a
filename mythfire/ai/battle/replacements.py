"""Buying replacements (P2)."""

from random import Random
from statistics import median

from mythfire.ai.army import needs
from mythfire.ai.distances import walking_distances
from mythfire.battle.model.orders import Buy, End
from mythfire.battle.model.position import Position
from mythfire.battle.model.tables import Creature
from mythfire.battle.rules.leadership import in_command
from mythfire.battle.rules.replacements import arrival_hexes, recruit
from mythfire.geometry.hexes import Hex


def next_purchase(position: Position, chance: Random) -> Buy | End:
    """Replacements come in waves, a leader first, since a follower that arrives alone cannot move."""
    offers = {
        creature.kind: places
        for creature in position.setup.tables.creatures.values()
        if (places := _useful_hexes(position, creature))
    }
    wanted = _wanted(position, [position.setup.tables.creatures[kind] for kind in offers])
    if not wanted:
        return End()
    kind = chance.choices(wanted, [creature.cost for creature in wanted])[0].kind
    board = position.board
    enemies = position.forces.occupied(position.side.enemy) or board.grid.mask(board.edges[position.side.enemy])
    march = walking_distances(board, enemies or board.grid.everywhere)
    return Buy(kind, min(offers[kind], key=march.__getitem__))


def _useful_hexes(position: Position, creature: Creature) -> list[Hex]:
    places = arrival_hexes(position, creature)
    if needs.follows(creature) and any(each.leads for each in position.setup.tables.creatures.values()):
        newcomer = recruit(position, creature, Hex(0))
        return [place for place in places if in_command(position.forces, newcomer._replace(hex=place))]
    return places


def _wanted(position: Position, offered: list[Creature]) -> list[Creature]:
    tables, forces = position.setup.tables, position.forces
    ours = [unit.creature for unit in forces.of(position.side)]
    hunters = [creature for creature in offered if needs.air_strength(creature)]
    if hunters and needs.air_strength_lacking(ours, tables) and forces.held(position.side.enemy, flying=True):
        return hunters
    if followers := [creature for creature in offered if needs.follows(creature)]:
        return followers
    leaders = [creature for creature in offered if needs.leads_anyone(creature)]
    usual_cost = median(creature.cost for creature in tables.creatures.values())
    spare = position.saved_points(position.side) - usual_cost
    return [creature for creature in leaders or offered if creature.cost <= spare]
