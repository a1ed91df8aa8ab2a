from functools import cache
from random import Random

import pytest

from mythfire.ai.campaign.advisers import advise
from mythfire.ai.campaign.players import make_war_player
from mythfire.battle.model.orders import End
from mythfire.battle.model.setup import Seat
from mythfire.campaign.model.orders import SetRate
from mythfire.campaign.model.position import Waiting
from mythfire.campaign.model.setup import WarPhase
from mythfire.campaign.rules import referee
from mythfire.campaign.rules.referee import WarStep
from tests.campaign.narrows import War, operations, winter
from tests.campaign.random_wars import all_steps

LEVELS = [Seat.EASY, Seat.NORMAL, Seat.HARD]
HOSTS = {"throne": ["man", "ogre", "griffin"], "quay": ["ogre", "man"], "keep": ["ogre", "man"], "farm": ["goblin"]}


@cache
def odd_positions():
    """Random play leaves councils and winters half done, as a person might."""
    return [position for position, _ in all_steps() if position.waiting is not Waiting.BATTLE]


def advice(war, level=Seat.HARD):
    return {str(order): reason for order, reason in advise(war.record.position, level)}


def play_through(position, counsels):
    for order, reason in counsels:
        step = referee.play(position, order, lambda faces: faces)
        assert isinstance(step, WarStep), f"{order}: {step}"
        assert reason[0].isupper() and reason.endswith(".") and len(reason) < 160, reason
        position = step.position
    return position


@pytest.mark.parametrize("level", LEVELS)
def test_advice_is_legal_in_turn_and_finishes_its_phase(level):
    for seed, position in enumerate(Random(level).sample(odd_positions(), 120)):
        counsels = advise(position, level, seed)
        play_through(position, counsels)
        if position.phase is WarPhase.OPERATIONS:
            assert len(counsels) == 1
        else:
            assert isinstance(counsels[-1].order, End | SetRate)


def test_advice_that_is_told_to_stop_is_still_legal():
    for position in odd_positions()[::15]:
        play_through(position, advise(position, Seat.HARD, should_stop=lambda: True))


@pytest.mark.parametrize(
    "numbers",
    [
        dict.fromkeys(("march_cost_a_point", "march_cost_a_ship", "ship_cost", "recruit_cost_a_point"), 0),
        dict.fromkeys(("points_a_ship", "overwhelming", "most_will_lost", "usual_price", "recruit_manpower"), 0),
        dict.fromkeys(("most_orders", "most_march_points", "most_ships_built", "garrison_points"), 0),
        {"vocations": {"politician": {"turning_share": 1}}, "rates": [50], "resentments": [3], "investment_cost": 0},
        {"vocations": {"politician": {"turning_share": 0}}, "most_units": 14, "sway_counts": [0, 0, 0]},
    ],
)
def test_the_computer_plays_a_theatre_with_odd_figures(numbers):
    sides = {"west": {"influence": 40}, "east": {"influence": 100_000}}
    war = War(numbers=numbers, years=3, hosts=HOSTS, fleets={"quay": {"crown": 3}, "cove": {"horde": 2}}, **sides)
    player = make_war_player(Seat.HARD, seed=1)
    while not (position := war.record.position).outcome:
        war.play("result draw" if position.waiting is Waiting.BATTLE else str(player.decide(position)))


def test_there_is_no_advice_in_a_battle_or_after_the_war():
    assert advice(operations(hosts=HOSTS).play("march ada throne meadow ford keep with ogre1", "stand")) == {}
    assert advice(War().play("resign west")) == {}


@pytest.mark.parametrize("level", [*LEVELS, "random"])
def test_easts_council_is_the_same_whatever_west_has_ordered(level):
    def easts_council(*wests):
        war = War(west={"influence": 40}, east={"influence": 40}, hosts=HOSTS).play(*wests, "end")
        player, orders = make_war_player(level, seed=3), []
        while war["phase"] == "council":
            orders.append(str(player.decide(war.record.position)))
            war.play(orders[-1])
        return orders

    assert easts_council() == easts_council("sway grove 30", "assassinate") == easts_council("sway keep 5", "invest")


def test_the_seed_of_the_dice_changes_no_advice():
    wars = [operations(seed=seed, hosts=HOSTS, fleets={"quay": {"crown": 3}}) for seed in range(4)]
    assert all(advice(war) == advice(wars[0]) for war in wars)


def test_its_own_seed_varies_its_play():
    position = War(west={"influence": 25}).record.position
    assert len({advise(position, Seat.NORMAL, seed) for seed in range(6)}) > 2


def test_the_computer_gives_the_advisers_orders_and_thinks_again_after_an_undo():
    war, player = War(west={"influence": 40}), make_war_player(Seat.HARD, seed=0)
    advised = list(advice(war))
    war.play(str(player.decide(war.record.position)))
    war.record.undo()
    while war["side"] == "west":
        war.play(str(player.decide(war.record.position)))
    assert [str(step) for step in war.record.steps] == advised


def test_a_council_turns_a_neutral_that_pays_a_bounty():
    orders = advice(War(west={"influence": 40}))
    [reason] = [reason for order, reason in orders.items() if order.startswith("sway grove")]
    assert reason == "Brings Wilds over to your side, unless the enemy sways Grove too."


def test_a_rogue_extorts_and_a_host_searches_a_city_that_pays_the_enemy():
    war = War(west={"vocation": "rogue"}, hosts={"throne": ["man"]}, stakes={"throne": {"east": 40}})
    assert list(advice(war)) == ["search throne", "extort pearl", "end"]


def test_a_raid_says_what_it_costs_the_enemy():
    [reason] = advice(
        operations(fleets={"pearl": {"crown": 1}}, holders={"market": "neutral", "slip": "neutral"})
    ).values()
    assert reason == "Ravaging Cove costs Horde 1 will and 250 talents."


def test_a_small_host_withdraws_from_a_great_one_and_a_great_one_stands():
    march = "march ada throne meadow ford keep with "
    hosts = {"throne": ["giant", "giant", "giant", "man"], "keep": ["ogre", "man"]}
    assert list(advice(operations(hosts=hosts).play(march + "giant1 giant2 giant3"))) == ["withdraw"]
    assert list(advice(operations(hosts=hosts | {"keep": ["ogre"] * 5}).play(march + "man1"))) == ["stand ivo"]


@pytest.mark.parametrize(("ships", "answer"), [(1, "allow"), (12, "intercept reef")])
def test_a_fleet_intercepts_only_with_the_odds(ships, answer):
    war = operations(fleets={"quay": {"crown": 3}, "cove": {"horde": ships}})
    assert list(advice(war.play("march ada quay pearl reef with ship1 ship2 ship3"))) == [answer]


def test_a_state_lowers_its_rate_before_resentment_makes_a_rebel():
    assert "rate crown 200" in advice(winter(states={"crown": {"rate": 300, "resentment": 7, "will": 8}}))


def test_a_poor_state_raises_its_rate_when_no_tributary_can_rebel():
    war = winter(states={"crown": {"treasury": 0}}, hosts={"pearl": ["giant"], "amber": ["giant"]})
    assert advice(war) == {
        "rate crown 200": "Crown's tributaries pay up to 200 talents more a year, and none can rebel."
    }
