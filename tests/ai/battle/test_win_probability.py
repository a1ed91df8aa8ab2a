from dataclasses import replace

import pytest

from mythfire.ai.battle.win_probability import win_estimate
from mythfire.analysis.fitting import fit
from mythfire.battle.model.sides import Side
from mythfire.battle.model.units import Forces
from tests.battle.skirmish import skirmish
from tests.support import record, tables_with


def west(ours, theirs, **keys):
    return win_estimate(record(ours, theirs, **keys).position).west


def with_sides_exchanged(position):
    def turned(units):
        return tuple(unit._replace(side=unit.side.enemy) for unit in units)

    setup = position.setup
    return position._replace(
        setup=replace(setup, players={side.enemy: player for side, player in setup.players.items()}),
        forces=Forces.on(position.board.grid, turned(position.forces)),
        fallen=turned(position.fallen),
        first=position.first.enemy,
        side=position.side.enemy,
        savings=position.savings[::-1],
        prayed=frozenset(side.enemy for side in position.prayed),
    )


@pytest.mark.parametrize("seed", range(3))
def test_neither_side_is_favored_for_its_name(seed):
    battle = skirmish(seed)
    for position in map(battle.position_after, range(0, len(battle.steps), 9)):
        assert win_estimate(with_sides_exchanged(position)).chance_of(Side.EAST) == pytest.approx(
            win_estimate(position).west
        )


def test_equal_armies_far_apart_are_about_even_and_more_units_are_better():
    even = west("ogre 0310, man 0311", "ogre 1910, man 1911")
    assert 0.4 < even < 0.6
    assert west("ogre 0310, man 0311, ogre 0410", "ogre 1910, man 1911") > even + 0.15


@pytest.mark.parametrize(("ending", "chance"), [("resign east", 1), ("resign west", 0), ("truce", 0.5)])
def test_a_battle_that_is_over_is_certain(ending, chance):
    assert west("man 0310", "dragon 1910, hero 1911", orders=[ending]) == chance


def test_a_battle_that_goes_on_is_never_certain():
    horde = ", ".join(f"giant {column:02}{row:02}" for column in range(5, 10) for row in range(7, 13))
    assert 0.99 < west(horde, "goblin 1910") < 1


def test_an_attack_that_is_ready_counts_for_the_side_that_can_make_it():
    armies = "giant 1110, man 1109", "minotaur 1111, man 1610, ogre 1611"
    assert west(*armies, orders=["end"]) > west(*armies, orders=["end", "end"]) + 0.05


def test_a_small_lead_counts_for_more_as_the_last_turn_nears():
    armies = "ogre 1110, man 1109, giant 0310", "man 1111, ogre 1910, giant 1911, man 1811"
    orders = ["end", "attack man2 with ogre1 rolls 6", "end"]
    assert west(*armies, orders=orders, last_turn=1) > west(*armies, orders=orders) + 0.15


def test_the_scale_of_a_table_s_costs_makes_no_difference():
    tables = tables_with()
    tenfold = tables_with(
        creatures={kind: each | {"cost": 10 * each["cost"]} for kind, each in tables["creatures"].items()}
    )
    armies = "hero 1110, ogre 1109, amazon 0910", "minotaur 1111, man 1112"
    assert west(*armies, tables=tenfold, points=200) == pytest.approx(west(*armies))


def test_fitting_learns_from_who_won():
    def games(resigning):
        armies = "ogre 0310, man 0311, ogre 0410", "man 1910"
        return [record(*armies, orders=["end"] * 8 + [f"resign {resigning}"])]

    assert fit(games("east")).points > 0 == fit(games("west")).points
