from mythfire.battle.model.refusal import Refusal
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.deployment import Deployment, numbered, zone_for
from tests.support import record

SETUP = record("man 0207", "man 2007", terrain={"lake": ["0206"]}).setup


def army(kinds):
    return [SETUP.tables.creatures[kind] for kind in kinds.split()]


def deployed(kinds, *placings, side=Side.WEST):
    deployment = Deployment.begin(SETUP.board, side, army(kinds))
    for placing in placings:
        unit_id, place = placing.split()
        deployment = deployment.place(unit_id, int(place))
    return deployment


def test_a_zone_grows_by_its_neighbors_only_when_the_army_does_not_fit():
    usual = SETUP.board.zones[Side.WEST]
    standing = len(usual) - 1
    assert zone_for(SETUP.board, Side.WEST, army("man " * standing + "harpy " * standing)) == usual
    assert zone_for(SETUP.board, Side.WEST, army("man " * (standing + 1))) == SETUP.board.with_neighbors(usual)


def test_grown_zones_never_meet_and_too_large_an_army_is_refused():
    west, east = (zone_for(SETUP.board, side, army("goblin " * 145)) for side in Side)
    assert len(west) >= 145
    assert not west & east
    assert zone_for(SETUP.board, Side.WEST, army("goblin " * 200)).rule == "A3"


def test_a_unit_starts_where_it_can_stand_and_one_that_cannot_walk_in_the_air():
    assert deployed("man", "man1 0206").rule == "B4"
    assert deployed("harpy", "harpy1 0206").forces["harpy1"].flying


def test_an_icarus_starts_in_the_air_unless_it_rides():
    assert deployed("icarus", "icarus1 0207").forces["icarus1"].flying
    assert not deployed("pegasus icarus", "pegasus1 0207", "icarus1 0207").forces["icarus1"].flying


def test_two_units_on_the_ground_do_not_share_a_hex():
    assert isinstance(deployed("man ogre", "man1 0207", "ogre1 0207"), Refusal)


def test_a_mount_takes_its_rider_along_when_moved_swapped_or_taken_back():
    pair = deployed("centaur man ogre", "centaur1 0207", "man1 0207", "ogre1 0208")
    assert pair.place("centaur1", 209).forces["man1"].hex == 209
    assert {unit.id: unit.hex for unit in pair.swap("ogre1", "centaur1").forces} == {
        "ogre1": 207,
        "centaur1": 208,
        "man1": 208,
    }
    assert [unit.id for unit in pair.take_back("centaur1").waiting] == ["centaur1", "man1"]


def test_two_deployments_are_numbered_west_first_with_riders_after_their_mounts():
    west = deployed("man centaur man", "man2 0208", "centaur1 0207", "man1 0207")
    east = deployed("man", "man1 2007", side=Side.EAST)
    assert [(unit.id, unit.hex, unit.mount) for unit in numbered([*east.forces, *west.forces])] == [
        ("man1", 208, None),
        ("centaur1", 207, None),
        ("man2", 207, "centaur1"),
        ("man3", 2007, None),
    ]


def test_a_zone_grows_round_the_enemies_that_a_scenario_stands_in_it():
    occupied = sorted(SETUP.board.zones[Side.WEST])[2:]
    zone = zone_for(SETUP.board, Side.WEST, army("man " * 5), occupied)
    assert len(zone) >= 5
    assert not zone & set(occupied)
