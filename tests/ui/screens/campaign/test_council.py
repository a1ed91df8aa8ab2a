import pytest

from mythfire.battle.model.sides import Side
from tests.ui.screens.campaign.wars import autosaved_war, begin_war, click_space, orders_of, wait_for_control


@pytest.fixture
def war(player):
    session = begin_war(player, west={"influence": 37}, east={"influence": 23}, hosts={"pearl": ["man"]})
    player.press("Enter")
    return session


def test_a_click_on_a_city_proposes_the_least_that_wins_its_people(player, war):
    click_space(player, "grove")
    assert "Win its people: 3" in player.text
    assert "You win its people, with 60% of the stakes." in player.text
    assert player.layout_faults() == []
    player.press("Space")
    assert orders_of(war) == ["sway grove 3"]
    assert "34 influence to spend" in player.text


def test_the_amount_that_would_turn_a_city_does(player, war):
    click_space(player, "grove")
    player.press("T")
    assert "Wilds joins you" in player.text
    player.press("Left")
    assert "Wilds joins you" not in player.text
    player.press("Right", "Space", "Enter", "Enter", "Enter", "Enter")
    assert war.position.holders["grove"] is Side.WEST


def test_the_slider_sets_the_amount(player, war):
    click_space(player, "keep")
    rect = player.control("Amount").rect
    player.drag(rect.center, (rect.right + 30, rect.centery))
    player.press("Space")
    assert orders_of(war) == ["sway keep 37"]


def test_an_earlier_order_can_be_changed_or_struck_out(player, war):
    click_space(player, "grove")
    player.press("Space")
    player.click("Invest")
    click_space(player, "mine")
    player.click("Sabotage")
    click_space(player, "grove")
    player.press("Right", "Space")
    player.click("Strike out 2")
    assert orders_of(war) == ["sway grove 4", "sabotage mine"]
    assert war.position.sides[Side.WEST].influence == 29
    player.press("Z")
    assert orders_of(war) == ["sway grove 4", "invest", "sabotage mine"]
    player.press("Z")
    assert orders_of(war) == ["sway grove 3", "invest", "sabotage mine"]


def test_a_plot_shows_its_chance_before_it_is_ordered(player, war):
    assert "17%: you gain 4" in player.text
    click_space(player, "mine")
    assert "50%, unless it is guarded now" in player.text


def picture_of_easts_council(open_game, amount):
    player = open_game()
    begin_war(player, west={"influence": 37}, east={"influence": 23})
    player.press("Enter")
    click_space(player, "grove" if amount else "keep")
    player.press(*["Right"] * amount, "Space")
    player.point_at((5, 5))
    player.press("Enter")
    hand_over = player.text
    player.press("Enter")
    return hand_over, player.text


def test_east_sees_the_same_whatever_west_ordered(open_game):
    first, second = picture_of_easts_council(open_game, 0), picture_of_easts_council(open_game, 5)
    assert "Horde, take the screen" in first[0]
    assert "Influence 37 23" in first[1]
    assert first == second


def test_the_history_of_a_council_under_way_shows_no_order(player, war):
    click_space(player, "grove")
    player.press("Space", "Enter", "Enter", "L")
    assert "Nothing has happened yet." in player.text
    assert "Influence 37 23" in player.text


@pytest.mark.parametrize("has_taken_the_screen", [False, True])
def test_undoing_the_other_sides_end_needs_both_and_the_hand_over(player, war, has_taken_the_screen):
    player.click("Invest")
    player.press("Enter", *["Enter"] * has_taken_the_screen, "Z")
    assert "Do you both agree?" in player.text
    player.press("Enter")
    assert "Crown, take the screen" in player.text
    assert player.control("Undo").why_not == "Take the screen first."


def test_the_reveal_tells_both_sides_orders_and_cannot_be_undone(player, war):
    click_space(player, "grove")
    player.press("Space", "Enter", "Enter")
    click_space(player, "grove")
    player.press("Shift+Right", "Space", "Enter")
    assert "Grove · won by Horde +3 +8" in player.text
    assert player.layout_faults() == []
    assert player.control("Undo").why_not


def test_a_council_comes_back_after_a_restart_behind_the_hand_over(open_game):
    player = open_game()
    session = begin_war(player, west={"influence": 37})
    player.press("Enter")
    player.click("Invest")
    session.storage.file.flush()
    assert [str(step) for step in autosaved_war().steps] == ["invest"]
    assert autosaved_war().setup.seed is None
    player = open_game()
    wait_for_control(player, "Continue")
    player.press("Enter")
    assert "Crown, take the screen" in player.text
    player.press("Enter")
    assert "32 influence to spend" in player.text


def test_the_advisers_fill_the_council_in_one_act_and_any_order_can_be_left_out(player, war):
    player.press("H")
    wait_for_control(player, "Accept")
    proposed = sum(
        control.id.startswith("Advice ") and control.id[-1].isdigit() for control in player.app.router.controls
    )
    player.click("Advice 1")
    player.press("Space")
    assert len(orders_of(war)) == proposed - 1 > 0
    player.press("Z")
    assert orders_of(war) == []
    player.press("Y")
    assert len(orders_of(war)) == proposed - 1


def test_a_figure_says_why_and_opens_its_rule(player, war):
    click_space(player, "grove")
    assert "allegiance" in player.control("Why: 3 adds to your stake").tip
    player.click("Why: 3 adds to your stake")
    assert type(player.screen).__name__ == "RulebookScreen"


def test_the_message_for_a_damaged_council_quotes_no_order(player):
    begin_war(player, west={"influence": 5}, orders=["sway grove 2", "sway keep 17"])
    assert "This line is damaged" in player.text
    assert "influence" not in player.text
