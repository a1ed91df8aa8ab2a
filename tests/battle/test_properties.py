"""What holds in every position of every battle."""

from heapq import heappop, heappush
from itertools import pairwise
from random import Random
from typing import get_args

import pytest

from mythfire.battle.model.events import Ended, Entered, Event, Exited, GoalScored, GoalTaken
from mythfire.battle.model.orders import Attack, Buy, Move, Rally, Retreat, dice_of
from mythfire.battle.model.position import Phase
from mythfire.battle.model.refusal import Refusal
from mythfire.battle.record import Record
from mythfire.battle.rules import referee
from mythfire.battle.rules.leadership import in_command, may_move, would_follow
from mythfire.battle.rules.legal_orders import attack_order, full_attack, legal_orders, movement_orders, phase_orders
from mythfire.battle.rules.movement import ends, route_to, speed_of, why_not_in_layer
from mythfire.battle.text.notation import parse_order
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.battle.writing import save_text
from mythfire.geometry.hexes import distance
from tests.battle.skirmish import TABLES, skirmish, steps
from tests.trials.invariants import check_save, check_step

SEEDS = range(12)
for_each_battle = pytest.mark.parametrize("seed", SEEDS)


def some_positions(seed, count):
    positions = [before for before, _ in steps(seed)]
    return Random(seed).sample(positions, min(count, len(positions)))


def test_the_random_battles_reach_the_corners_of_the_rules():
    played = [step for seed in SEEDS for _, step in steps(seed)]
    attacks = [step.order for step in played if isinstance(step.order, Attack)]
    of_plain_battles = set(get_args(Event)) - {Entered, Exited, GoalTaken, GoalScored}
    assert {type(event) for step in played for event in step.events} >= of_plain_battles - {Ended}
    assert any(order.prayer for order in attacks)
    assert any(len(order.targets) > 1 for order in attacks)
    assert any(isinstance(step.order, Retreat) for step in played)
    assert {unit.creature.kind for unit in skirmish(0).setup.units} == set(TABLES.creatures)


@for_each_battle
def test_the_invariants_hold_after_every_order(seed):
    for before, step in steps(seed):
        check_step(before, step)


@for_each_battle
def test_there_is_always_an_order_that_goes_on_with_the_battle(seed):
    for position in some_positions(seed, 30):
        assert {str(order) for order in legal_orders(position)} > {"resign west", "resign east", "truce"}


def every_simple_order(position):
    places = position.board.hexes
    for unit in position.forces:
        yield Rally(unit.id)
        if position.pending:
            yield from (Retreat(unit.id, place) for place in places)
        elif position.phase is Phase.MOVEMENT and unit.side is position.side:
            yield from (Move(unit.id, place, flying) for place in places for flying in (False, True))
    if position.phase is Phase.REPLACEMENT:
        yield from (Buy(kind, place) for kind in TABLES.creatures for place in places)


@for_each_battle
def test_what_is_offered_is_accepted_and_all_else_is_refused_with_a_rule_and_a_sentence(seed):
    one_of_each_phase = {(each.phase, bool(each.pending)): each for each in some_positions(seed, 40)}
    for position in one_of_each_phase.values():
        offered = set(legal_orders(position))
        for order in {*offered, *every_simple_order(position)}:
            refusal = referee.check(position, order)
            assert (refusal is None) == (order in offered), (str(order), refusal)
            assert refusal is None or (len(refusal.rule) == 2 and refusal.reason.endswith("."))


@for_each_battle
def test_undo_gives_back_an_equal_position_and_never_crosses_a_die(seed):
    record = Record(skirmish(seed).setup)
    for before, step in steps(seed):
        assert isinstance(record.play("retreat nobody1 0403"), Refusal)
        assert record.position == before
        assert record.play(step.order) == step
        assert bool(record.why_not_undo()) == bool(dice_of(step.order))
        if not dice_of(step.order):
            record.undo()
            assert record.position == before
            record.play(step.order)


@for_each_battle
def test_a_saved_battle_reloads_equal(seed, tmp_path):
    record, path = skirmish(seed), tmp_path / "battle.yaml"
    check_save(record, path)
    reloaded, _ = open_battle(path).replay()
    assert save_text(reloaded) == path.read_text(encoding="utf-8")


@for_each_battle
def test_offered_orders_come_back_from_their_text(seed):
    for order in legal_orders(skirmish(seed).position_after(0)):
        assert parse_order(str(order)) == order


@for_each_battle
def test_picking_the_nth_of_a_units_orders_gives_each_of_those_listed_once(seed):
    for position in some_positions(seed, 12):
        for unit in position.forces.of(position.side) if position.phase is Phase.MOVEMENT else ():
            orders = movement_orders(position, unit)
            listed = [order for order in legal_orders(position) if getattr(order, "unit", None) == unit.id]
            assert [orders[at] for at in range(len(orders))] == listed
            assert orders[-1:] == listed[-1:]
            with pytest.raises(IndexError):
                orders[len(orders)]


@for_each_battle
def test_the_attacks_listed_are_the_full_attack_on_each_enemy(seed):
    for position, _ in steps(seed):
        if position.phase is Phase.COMBAT and not position.pending:
            fullest = {enemy: full_attack(position, [enemy]) for enemy in position.forces.of(position.side.enemy)}
            assert list(phase_orders(position)) == [attack_order(blows, [at]) for at, blows in fullest.items() if blows]


@for_each_battle
def test_command_agrees_with_measuring_to_every_leader(seed):
    for position, _ in steps(seed):
        leaders = [unit for unit in position.forces if unit.creature.leads]
        for unit in position.forces:
            near = [leader for leader in leaders if distance(leader.hex, unit.hex) <= leader.creature.leads]
            is_led = any(would_follow(leader, unit) for leader in near)
            assert in_command(position.forces, unit) == (is_led or unit.creature.is_self_directed)


@pytest.mark.parametrize("reach", [0, 1, 2, 5, 30])
def test_the_hexes_within_a_reach_are_those_no_farther_off(reach):
    for board in (skirmish(seed).setup.board for seed in range(3)):
        for center in board.hexes:
            expected = [place for place in board.hexes if distance(center, place) <= reach]
            assert board.grid.hexes(board.grid.within(center, reach)) == expected


def movers(seed):
    for position in some_positions(seed, 12):
        for unit in position.forces.of(position.side) if position.phase is Phase.MOVEMENT else ():
            for flying in (False, True):
                if may_move(position, unit) and not why_not_in_layer(position, unit, flying):
                    yield position, unit, flying


def step_cost(position, start, end, flying):
    on_road = any({start, end} == set(pair) for road in position.board.map.roads for pair in pairwise(road))
    return 1 if flying or on_road else position.board.terrain[end].cost


def blocked_and_controlled(position, unit, flying):
    enemies = {other.hex for other in position.forces.of(unit.side.enemy) if other.flying == flying}
    return enemies, {near for place in enemies for near in position.board.neighbors[place]}


def plain_dijkstra(position, unit, flying):
    """M3 and M4."""
    enemies, controlled = blocked_and_controlled(position, unit, flying)
    reached, queue = set(), [(0, unit.hex)]
    while queue:
        spent, here = heappop(queue)
        if here in reached:
            continue
        reached.add(here)
        for near in position.board.neighbors[here] if here == unit.hex or here not in controlled else ():
            cost = step_cost(position, here, near, flying)
            if cost and near not in enemies and (here == unit.hex or spent + cost <= speed_of(unit, flying)):
                heappush(queue, (spent + cost, near))
    return reached


def may_end(position, unit, place, flying):
    """M2, M5 and M6."""
    if place == unit.hex and flying == unit.flying:
        return False
    others = [other for other in position.forces if other.hex == place and other.id not in (unit.id, unit.rider)]
    if any(other.side is not unit.side for other in others):
        return False
    in_layer = [other for other in others if other.flying == flying]
    return not in_layer or (not flying and len(in_layer) == 1 and unit.creature.kind in in_layer[0].creature.carries)


@for_each_battle
def test_reach_agrees_with_a_plain_dijkstra(seed):
    for position, unit, flying in movers(seed):
        expected = [place for place in plain_dijkstra(position, unit, flying) if may_end(position, unit, place, flying)]
        assert ends(position, unit, flying) == sorted(expected)


@for_each_battle
def test_the_route_to_every_offered_hex_is_a_legal_path(seed):
    for position, unit, flying in list(movers(seed))[::3]:
        enemies, controlled = blocked_and_controlled(position, unit, flying)
        for end in ends(position, unit, flying):
            route = route_to(position, unit, end, flying)
            path = route.hexes
            assert (path[0], path[-1]) == (unit.hex, end)
            assert all(later in position.board.neighbors[earlier] for earlier, later in pairwise(path))
            assert route.cost == sum(step_cost(position, *step, flying) for step in pairwise(path))
            assert route.cost <= speed_of(unit, flying) or len(path) == 2
            assert enemies.isdisjoint(path)
            assert controlled.isdisjoint(path[1:-1])
