import pytest

from mythfire.ai.army.formation import formation, unstacked
from mythfire.ai.army.recruiting import suggest_army
from mythfire.ai.distances import walking_distances
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.deployment import Deployment
from mythfire.battle.rules.leadership import in_command
from tests.ai.army.armies import TABLES, army
from tests.shipped.files import MAPS, board_of


def drawn_up(creatures, map_name="open-plain", side=Side.WEST, seed=0):
    deployment = formation(Deployment.begin(board_of(map_name), side, creatures), seed)
    assert deployment.waiting == []
    return deployment.forces


@pytest.mark.parametrize("map_name", MAPS)
def test_everyone_is_in_command_on_every_map(map_name):
    for seed, side in enumerate(Side):
        forces = drawn_up(suggest_army([], 20 + 40 * seed, TABLES, len(map_name)), map_name, side, seed)
        assert [unit.id for unit in forces if not in_command(forces, unit)] == []


def test_one_leader_is_enough_for_a_dozen():
    forces = drawn_up(army("man" + " goblin" * 12))
    assert all(in_command(forces, unit) for unit in forces)


def test_the_toughest_stand_in_front_of_archers_and_leaders():
    board = board_of("open-plain")
    march = walking_distances(board, board.grid.mask(board.zones[Side.EAST]))
    depth = {unit.id: march[unit.hex] for unit in drawn_up(army("amazon man giant ogre goblin goblin"))}
    assert depth["giant1"] == min(depth.values()) < min(depth["amazon1"], depth["man1"])


def test_archers_ride_and_a_hero_keeps_his_sword_arm_free():
    forces = drawn_up(army("hero amazon man centaur unicorn pegasus"))
    assert {unit.id: unit.mount for unit in forces if unit.mount} == {"amazon1": "unicorn1", "man1": "pegasus1"}


def test_the_largest_army_finds_room():
    assert len(list(drawn_up(army("goblin " * 400), "open-plain-37"))) == 400


def test_fliers_are_moved_off_the_units_that_they_hide_and_stay_in_command():
    packed = formation(Deployment.begin(board_of("open-plain"), Side.WEST, army("hero man ogre giant harpy harpy roc")))
    forces = unstacked(packed).forces
    assert len({unit.hex for unit in packed.forces}) < len({unit.hex for unit in forces}) == 7
    assert all(in_command(forces, unit) for unit in forces)


@pytest.mark.parametrize("map_name", MAPS)
def test_a_swarm_is_all_in_command_with_its_archers_behind(map_name):
    board = board_of(map_name)
    march = walking_distances(board, board.grid.mask(board.zones[Side.EAST]))
    forces = drawn_up(army("man " * 3 + "goblin " * 12 + "amazon " * 8), map_name)
    assert all(in_command(forces, unit) for unit in forces)
    goblins, amazons = ([march[u.hex] for u in forces if u.creature.kind == kind] for kind in ("goblin", "amazon"))
    assert sum(goblins) / 12 < sum(amazons) / 8
