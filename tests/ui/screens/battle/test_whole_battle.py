import random
import secrets
from dataclasses import replace

import pytest

from mythfire.battle.model.orders import Attack, End, Rally
from mythfire.battle.text.notation import parse_order
from tests.ui.screens.battle.helpers import click_unit, give, orders, position, set_up, some_order


def play_out(player, seed, most):
    """Checks that every click sequence gives the very order that was meant."""
    chance = random.Random(seed)
    for _ in range(most):
        now, done = position(player), len(orders(player))
        if now.outcome:
            return
        order = End() if not now.pending and chance.random() < 0.04 else some_order(now, chance)
        give(player, order)
        given = parse_order(orders(player)[done])
        assert (replace(given, rolls=()) if isinstance(given, Attack | Rally) else given) == order


def test_a_quick_battle_is_played_from_the_title_screen_to_victory_and_a_rematch(player, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", random.Random(11).randrange)
    player.click("Quick battle")
    player.click("The Ford")
    play_out(player, seed=1, most=600)
    end = position(player)
    assert f"{end.setup.name_of(end.outcome.winner)} wins a major victory" in player.text
    assert "has no units left" in player.text

    player.click("Swap sides")
    again = position(player).setup
    assert orders(player) == []
    assert again.seed is None
    assert [each.name for each in again.players.values()] == ["Meleager", "Heracles"]
    assert again.units == end.setup.units


def test_the_first_move_is_four_clicks_from_the_title_screen(player):
    player.click("Quick battle")
    player.click("The Ford")
    side = position(player).side
    click_unit(player, "ogre1" if side == "west" else "minotaur2")
    player.click_hex("0909" if side == "west" else "1311")
    assert orders(player) in (["walk ogre1 0909"], ["walk minotaur2 1311"])


@pytest.mark.parametrize("seed", [1, 2])
def test_clicks_give_the_orders_meant_among_fliers_riders_and_replacements(player, seed):
    set_up(
        player,
        "pegasus 0809 flying, hero on pegasus1, dragon 0810, centaur 0809, amazon on centaur1, icarus 0811, hydra 0910",
        "chimera 1310, roc 1409, griffin 1411, man 1410, unicorn 1412, amazon 1312, skeleton 1309, goblin 1815",
        replacements=True,
        seed=seed,
    )
    play_out(player, seed, most=70)
    assert {order.split()[0] for order in orders(player)} >= {"walk", "fly", "attack", "buy", "end"}
