"""A4, T1 and T2: who acts, and when."""

import pytest

from tests.support import battle, fight, play, refused, waiting, where


def parts_of_play(game, count):
    for _ in range(count):
        state = game.state()
        yield f"{state['turn']} {state['side']} {state['phase']}"
        game.play("end")


def test_each_side_moves_and_fights_in_turn():
    assert list(parts_of_play(battle("man 1105", "man 1115", first="east"), 5)) == [
        "1 east movement",
        "1 east combat",
        "1 west movement",
        "1 west combat",
        "2 east movement",
    ]


def test_replacements_come_after_both_sides_have_fought():
    parts = list(parts_of_play(battle("man 1105", "man 1115", first="east", replacements=True), 7))
    assert parts[4:] == ["1 east replacement", "1 west replacement", "2 east movement"]


@pytest.mark.parametrize(("die", "side"), [(1, "west"), (3, "west"), (4, "east"), (6, "east")])
def test_a_die_picks_the_first_side(die, side):
    assert battle("man 1105", "man 1115", first=None, first_roll=die).state()["side"] == side


def test_that_die_comes_from_the_seed():
    sides = {battle("man 1105", "man 1115", first=None, seed=seed).state()["side"] for seed in range(8)}
    assert sides == {"west", "east"}


@pytest.mark.parametrize(
    "order",
    [
        "attack man2 with man1",
        "buy man 0007",
        "retreat man1 1109",
        "walk man2 1112",
        "walk man3 1109",
        "walk man1 9999",
        "charge man1 1109",
        "",
    ],
)
def test_an_order_out_of_phase_or_for_what_is_not_there_is_refused(order):
    assert refused(battle("man 1110", "man 1111"), order) == "T2"


@pytest.mark.parametrize(
    "order",
    ["walk man1 1109", "rally man1", "attack man1 with man2", "attack man2 with man1 rolls 3 3"],
)
def test_the_combat_phase_takes_only_sound_attacks_by_its_own_side(order):
    assert refused(fight("man 1110", "man 1111"), order) == "T2"


def test_a_destroyed_unit_cannot_be_named():
    game = play(fight("ogre 1110, man 1112", "man 1111, man 1105"), "attack man2 with ogre1 rolls 6")
    assert refused(game, "attack man2 with man1") == "T2"


def pushed_back():
    return play(fight("man 1109, man 1104", "man 1110, man 1105"), "attack man3 with man1 rolls 4")


def test_a_waiting_retreat_holds_up_every_other_order():
    game = pushed_back()
    assert refused(game, "end") == refused(game, "attack man4 with man2") == "T2"
    assert game.legal_orders() == [
        *(f"retreat man3 {place}" for place in ("1011", "1111", "1211")),
        "resign west",
        "resign east",
        "truce",
    ]


@pytest.mark.parametrize("order", ["resign west", "resign east", "truce"])
def test_ending_the_battle_drops_a_waiting_retreat(order):
    game = play(pushed_back(), order)
    assert (waiting(game), where(game, "man3"), game.state()["phase"]) == (None, "1110", "over")


@pytest.mark.parametrize("order", ["end", "truce", "resign east", "walk man1 1106"])
def test_a_finished_battle_accepts_nothing(order):
    game = play(battle("man 1105", "man 1115"), "resign west")
    assert refused(game, order) == "T2"
    assert game.legal_orders() == []
