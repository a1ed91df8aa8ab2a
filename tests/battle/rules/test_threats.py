"""Where a unit is said to threaten is where it could strike after really moving."""

from random import Random

import pytest

from mythfire.battle.model.orders import Move
from mythfire.battle.model.position import Position
from mythfire.battle.rules import referee
from mythfire.battle.rules.legal_orders import movement_orders
from mythfire.battle.rules.odds import rolls_of
from mythfire.battle.rules.targeting import AttackPart, can_hit
from mythfire.battle.rules.threats import Threat, threat_of
from mythfire.battle.text.notation import parse_order
from mythfire.geometry.hexes import beyond
from tests.battle.skirmish import random_setup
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
        burned = {
            beyond(unit.hex, foe.hex)
            for unit, weapon in blows
            for foe in position.forces.of(unit.side.enemy)
            if weapon.beyond and can_hit(unit, weapon, foe)
        }
        return frozenset(
            target.hex for target in targets if target.hex in burned or any(can_hit(*blow, target) for blow in blows)
        )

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


@pytest.mark.parametrize(
    ("west", "orders"),
    [
        ("giant 1110, man 1112", ["walk man1 1013", "walk giant1 1112"]),
        ("amazon 1102, centaur 1106, man on centaur1", ["walk man1 1006", "walk amazon1 1106", "walk centaur1 1112"]),
        (
            "unicorn 1100, amazon on unicorn1, centaur 1112",
            ["walk unicorn1 1108", "walk amazon1 1112", "walk centaur1 1118"],
        ),
        ("hippogriff 1102, hero 1103, harpy 1110", ["fly harpy1 1010", "fly hippogriff1 1110"]),
    ],
    ids=["a friend steps aside", "a rider gives up his seat", "a change of mounts", "a flier makes way"],
)
def test_friends_that_make_way_lengthen_a_threat(west, orders):
    game, striker = record(west, "ogre 2010"), orders[1].split()[1]
    threat = threat_of(game.position, game.position.forces[striker])
    after = game.position._replace(done=game.position.done._replace(rallied=frozenset(game.position.forces.by_id)))
    for order in orders:
        after = referee.play(after, parse_order(order), None).position
    assert struck_from(after, after.forces[striker], flying=False) <= threat.ground


def struck_from(position, unit, flying):
    """Where a foe could be aimed at, and where fire would burn one."""
    ogre = position.setup.tables.creatures["ogre"]
    dummy = unit._replace(id="dummy", creature=ogre, side=unit.side.enemy, flying=flying, mount=None, rider=None)
    found = set()
    for weapon in unit.creature.attacks:
        near = position.board.grid.hexes(position.board.grid.within(unit.hex, weapon.range[1]))
        found |= {place for place in near if can_hit(unit, weapon, dummy._replace(hex=place))}
        for foe in position.forces.of(unit.side.enemy) if weapon.fire else ():
            rolls = rolls_of(position, [AttackPart(unit, weapon)], [foe]) if can_hit(unit, weapon, foe) else ()
            found |= {roll.targets[0].hex for roll in rolls if roll.targets[0].flying == flying}
    return found


@pytest.mark.parametrize("seed", range(12))
def test_no_turn_that_is_really_played_strikes_outside_a_threat(seed):
    chance = Random(seed)
    start = Position.opening(random_setup(chance))
    own = [unit.id for unit in start.forces.of(start.side)]
    threats = {each: threat_of(start, start.forces[each]) for each in own}
    for _ in range(25):
        position = start._replace(done=start.done._replace(rallied=frozenset(own)))
        for each in chance.sample(own, len(own)):
            moves = list(movement_orders(position, position.forces[each]))
            seats = [move for move in moves if move == Move(each, move.to) and position.forces.at(move.to)]
            if moves:
                position = referee.play(position, chance.choice(chance.choice([seats, moves]) or moves), None).position
        for each, threat in threats.items():
            assert struck_from(position, position.forces[each], flying=False) <= threat.ground, each
            assert struck_from(position, position.forces[each], flying=True) <= threat.air, each
