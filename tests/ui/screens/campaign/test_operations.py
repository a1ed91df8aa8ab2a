from mythfire.battle.model.sides import Side
from mythfire.campaign.model.position import Readiness
from mythfire.ui.chart.marks import Feature
from tests.ui.screens.campaign.wars import autosaved_war, begin_war, click_space, orders_of, wait_for_control

HOSTS = {"throne": ["ogre", "ogre", "man"], "meadow": ["man"], "ford": ["man", "minotaur"]}


def operations(player, **keys):
    return begin_war(player, phase="operations", **{"hosts": HOSTS} | keys)


def march_on_the_ford(player, **keys):
    session = operations(player, **keys)
    click_space(player, "throne", Feature.HOST)
    click_space(player, "ford")
    player.press("Space")
    return session


def test_two_clicks_propose_a_march_with_its_cost_and_chances(player):
    war = operations(player, hosts={"throne": ["ogre", "ogre", "man"], "meadow": ["man"], "keep": ["ogre"]})
    click_space(player, "throne", Feature.HOST)
    click_space(player, "keep")
    for words in (
        "March for 80",
        "It ravages Ford and Keep.",
        "−1 Horde's will",
        "IF THE HOST STANDS, UNDER IVO",
        "can be ravaged, but not taken",
    ):
        assert words in player.text
    assert player.layout_faults() == []
    player.press("Space")
    assert orders_of(war) == ["march ada throne meadow ford keep with ogre1 ogre2 man1 man2"]


def test_the_general_the_units_and_the_way_can_each_be_changed(player):
    war = operations(player, hosts={"throne": ["ogre", "ogre"]})
    player.click("The host at Throne")
    click_space(player, "farm")
    assert "33% Taken by siege" in player.text
    player.click("General dara")
    player.click("ogre throne: minus")
    assert " 0% Taken by siege" in player.text
    player.press("W")
    click_space(player, "shrine")
    player.press("Space")
    assert orders_of(war) == ["march dara throne meadow shrine ford farm with ogre1"]


def test_a_goal_out_of_reach_is_refused_with_its_rule(player):
    operations(player)
    click_space(player, "throne", Feature.HOST)
    click_space(player, "keep")
    assert "(rule O3)" in player.text


def test_the_other_player_is_asked_by_name_with_the_same_chances(player):
    war = operations(player, fleets={"quay": {"crown": 3}, "cove": {"horde": 2}}, east={"name": "Ajax"})
    click_space(player, "quay", Feature.FLEET)
    click_space(player, "cove")
    chances = "Crown 72% Ajax 17% draw 11%"
    assert chances in player.text
    player.press("Space")
    assert "Ajax, intercept?" in player.text
    assert chances in player.text
    player.press("A")
    assert orders_of(war)[-1] == "allow"
    assert "cove" in war.position.ravaged


def test_a_side_with_no_general_left_is_not_asked_to_pass(player):
    war = operations(player, west={"dead": ["ada", "bran", "cole"]})
    click_space(player, "throne", Feature.HOST)
    click_space(player, "quay")
    player.press("Space", "Enter")
    assert "You have not marched this year." in player.text
    player.press("Enter")
    assert orders_of(war)[1:] == ["pass", "pass"]
    assert "The fortunes of war" in player.text


def test_a_result_from_a_table_is_entered_and_can_be_undone(player):
    war = march_on_the_ford(player)
    player.click("Under Jarl")
    player.press("F", "T")
    assert player.control("Enter it").why_not
    player.click("Result: Crown won")
    player.click("east minotaur: plus")
    player.click("Jarl fell")
    assert player.layout_faults() == []
    player.press("Enter")
    assert orders_of(war)[1:] == ["stand jarl", "result west fallen minotaur1 jarl"]
    assert war.position.generals["jarl"] is Readiness.DEAD
    player.press("Z", "Enter")
    assert "The battle of Ford" in player.text


def test_the_computer_settles_a_battle_only_once_both_agree_and_it_can_be_watched(player):
    war = march_on_the_ford(player)
    player.press("F", "A")
    assert "Do you both agree?" in player.text
    player.press("Enter")
    wait_for_control(player, "Watch the battle")
    winner = war.record.battles[2].replay().position.outcome.winner
    assert war.record.steps[-1].order.winner is winner
    assert war.why_not_undo()
    player.press("W")
    assert type(player.screen).__name__ == "ReplayScreen"


def test_a_battle_is_saved_as_it_is_fought_and_leads_back_with_its_result(open_game):
    player = open_game(confirmations="grave")
    march_on_the_ford(player)
    player.press("F", "Enter", "Enter")
    fought = len(player.screen.session.record.steps)
    player.screen.session.ensure_saved()
    assert len(autosaved_war().battles[2].orders) == fought > 0

    player = open_game(confirmations="grave")
    wait_for_control(player, "Continue")
    player.press("Enter")
    player.click("Go on with the battle")
    assert len(player.screen.session.record.steps) == fought
    player.press("Esc")
    player.click("Horde retreats")
    player.press("Enter")
    wait_for_control(player, "Back to the war")
    player.press("Enter")
    wait_for_control(player, "Watch the battle")
    position = player.screen.session.position
    assert position.holders["ford"] is Side.WEST
    assert position.troops["minotaur1"].space == "keep"


def test_a_march_is_shown_on_its_way_and_can_be_skipped(open_game):
    player = open_game(animation="normal")
    march_on_the_ford(player)
    assert "Ada makes for Ford" in player.text
    player.press("Space")
    assert "Horde, stand?" in player.text


def test_a_fleet_that_would_cut_a_trade_route_says_so_first(player):
    operations(player, fleets={"quay": {"crown": 1}})
    click_space(player, "quay", Feature.FLEET)
    click_space(player, "reef")
    assert "−200 Guild's talents cut by the ships at Reef" in player.text


def test_a_landing_that_nobody_can_intercept_takes_only_the_ships_that_it_needs(player):
    operations(player, hosts={"quay": ["ogre", "ogre"]}, fleets={"quay": {"crown": 9}})
    click_space(player, "quay", Feature.FLEET)
    click_space(player, "cove")
    assert "6 POINTS AND 2 SHIPS" in player.text


def test_a_host_at_its_capital_is_told_that_defeat_would_lose_it_all(player):
    operations(player, hosts={"throne": ["ogre"], "keep": ["man"]})
    click_space(player, "throne", Feature.HOST)
    click_space(player, "keep")
    player.press("Space")
    assert "Horde, stand?" in player.text
    assert "Beaten at its own capital, the whole host is lost." in player.text


def test_a_battle_that_has_begun_is_settled_from_where_it_stands(open_game):
    player = open_game(confirmations="grave")
    war = march_on_the_ford(player, hosts={"throne": ["ogre"], "ford": ["man"]})
    player.press("F", "Enter", "Enter")
    player.click("Map")
    begun = war.record.battles[2].orders
    player.press("A", "Enter")
    wait_for_control(player, "Watch the battle")
    assert war.record.battles[2].orders[: len(begun)] == begun != war.record.battles[2].orders


def test_attacking_a_neutral_shows_what_the_enemy_gains_by_its_joining(player):
    operations(player)
    click_space(player, "throne", Feature.HOST)
    click_space(player, "grove")
    assert "+900 Guild's talents" in player.text.partition("AT THE WALLS")[0]


def test_the_wars_seats_hold_in_a_battle_that_has_begun(open_game):
    player = open_game(confirmations="grave")
    march_on_the_ford(player)
    player.press("F", "Enter", "Enter")
    player.click("Map")
    player.press("Esc")
    player.click("East's seat: Easy")
    player.press("Esc", "Enter")
    assert player.screen.session.record.setup.seats[Side.EAST] == "easy"
