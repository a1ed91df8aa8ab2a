import pytest

from mythfire.ui.chart.marks import ChartTarget
from tests.ui.screens.campaign.wars import begin_war, click_space, orders_of


def begin_winter(player, **keys):
    return begin_war(player, phase="operations", orders=["pass", "pass"], **keys)


@pytest.fixture
def war(player):
    return begin_winter(
        player, holders={"reef": "east"}, manpower={"throne": 2, "pearl": 1}, fleets={"quay": {"crown": 1}}
    )


def test_each_line_of_the_ledger_says_why_and_lights_its_place(player, war):
    assert "50 Pearls Reef is unfriendly" in player.text
    assert player.layout_faults() == []
    x, y = player.pixel(player.screen.chart.point_of(ChartTarget("reef")))

    def around_the_reef():
        return [player.window.get_surface().get_at((x + dx, y)) for dx in range(-40, 40)]

    player.wait(1)
    unlit = around_the_reef()
    player.point_at(player.control("Why: crown Pearls").rect.center)
    assert around_the_reef() != unlit


def test_recruits_are_bought_on_cards_and_taken_back(player, war):
    player.press("R")
    assert player.layout_faults() == []
    for name in ("Man: plus", "Griffin: plus", "Griffin: plus", "Griffin: minus"):
        player.click(name)
    assert orders_of(war)[2:] == ["recruit man pearl to capital", "recruit griffin throne"]


def test_a_click_on_a_city_recruits_there_or_says_why_not(player, war):
    click_space(player, "amber")
    assert "A recruit takes 1 manpower, and Amber has 0. (rule E6)" in player.text
    click_space(player, "pearl")
    player.click("Man: plus")
    assert orders_of(war)[2:] == ["recruit man pearl"]


def test_fewer_ships_first_takes_back_a_new_one_and_then_scraps(player, war):
    for name in ("plus", "minus", "minus"):
        player.click(f"Crown's ships: {name}")
    assert orders_of(war)[2:] == ["scrap ship1"]


def test_a_levy_is_switched_to_horse_and_back(player, war):
    player.click("Levy throne: Centaur")
    assert orders_of(war)[2:] == ["horse throne"]
    player.click("Levy throne: Man")
    assert orders_of(war)[2:] == []


def test_a_higher_rate_shows_its_price_first(player, war):
    player.click("Crown's rate: 200")
    for words in ("150 more a year", "resentment goes from 0 to 1", "Pearl or Amber, 50% each"):
        assert words in player.text
    assert orders_of(war)[2:] == []
    player.press("Enter")
    assert orders_of(war)[2:] == ["rate crown 200"]


def test_ending_a_winter_that_would_lose_ships_asks_first(player):
    begin_winter(player, states={"crown": {"treasury": 0}}, fleets={"quay": {"crown": 23}})
    player.press("Enter")
    assert "Crown cannot pay for 3 ships" in player.text


def test_a_year_ends_with_its_page(player):
    begin_winter(player, ravaged=["quay"])
    player.press("Enter", "Enter")
    assert "The history of the first year" in player.text
    assert "Crown loses 1 will, and has 9: Quay is ravaged." in player.text
    assert player.layout_faults() == []
