"""Where a unit is said to threaten is where it could strike after really moving."""

import pytest

from mythfire.rules import referee
from mythfire.rules.options import movement_orders
from mythfire.rules.targeting import can_hit
from mythfire.rules.threats import Threat, threat_of
from tests.support import record

LONE_TILE = {"tiles": ["a 0000"], "sheets": {"a": {}}}
TERRAIN = {"swamp": ["0102", "0202", "0302", "0401"], "lake": ["0203", "0303", "0402", "0501", "0502"]}


def after_any_moves(position):
    yield position
    for unit in position.forces.of(position.side):
        position = position._replace(done=position.done._replace(rallied=position.done.rallied | {unit.id}))
        for order in movement_orders(position, unit):
            yield from after_any_moves(referee.play(position, order, None).position)


def threat_in_play(position, unit_id):
    poses = {after.forces[unit_id] for after in after_any_moves(position)}
    victim = position.forces["ogre1"]

    def struck(flying):
        targets = [victim._replace(hex=place, flying=flying) for place in position.board.hexes]
        blows = [(unit, weapon) for unit in poses for weapon in unit.creature.attacks]
        return frozenset(target.hex for target in targets if any(can_hit(*blow, target) for blow in blows))

    return Threat(struck(flying=False), struck(flying=True))


@pytest.mark.parametrize(
    ("west", "unit"),
    [
        ("giant 0200", "giant1"),
        ("cyclops 0200", "cyclops1"),
        ("chimera 0200", "chimera1"),
        ("griffin 0200 flying", "griffin1"),
        ("icarus 0203", "icarus1"),
        ("dragon 0200", "dragon1"),
        ("centaur 0200, hero on centaur1", "hero1"),
        ("pegasus 0200 flying, man on pegasus1", "man1"),
        ("pegasus 0200, amazon on pegasus1", "amazon1"),
        ("unicorn 0201, amazon 0200", "amazon1"),
    ],
)
def test_a_threat_is_every_hex_that_could_be_struck_after_any_move(west, unit):
    position = record(west, "ogre 0601, harpy 0403", map=LONE_TILE, terrain=TERRAIN).position
    assert threat_of(position, position.forces[unit]) == threat_in_play(position, unit)


def test_a_threat_looks_to_the_next_turn_whatever_has_been_done_in_this_one():
    game = record("giant 1110, man 1109", "ogre 2010", orders=["walk giant1 1111", "end", "end"])
    threat = threat_of(game.position, game.position.forces["giant1"])
    assert (1114 in threat.ground, 1115 in threat.ground, threat.air) == (True, False, frozenset())
