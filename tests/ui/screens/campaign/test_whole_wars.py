import random

from mythfire.campaign.model.events import BattleDecided
from tests.ui.screens.campaign.wars import autosaved_war, begin_war, orders_of, wait_for_control

_ONWARD = ("Ready", "On to", "The last page", "Go on", "Settle it")


def follow_the_advisers(player):
    """To the last page. Gives all that the guide's strip and the panels said on the way."""
    said = set()
    while (name := wait_for_control(player, "Another war", *_ONWARD, "Advisers")) != "Another war":
        said.add(player.text)
        if name != "Advisers":
            player.click(name)
            player.press(*["Enter"] * ("Do you both agree?" in player.text))
            continue
        player.press("H")
        while not any("Space" in control.keys for control in player.app.router.controls):
            player.frame(0.05)
        assert player.layout_faults() == []
        is_whole_phase = player.has("Accept")
        player.press("Space")
        if is_whole_phase:
            player.press("Enter")
        if player.has("End it"):
            player.press("Enter")
    return " ".join(said)


def test_two_people_play_the_short_war_from_the_title_screen_to_its_last_page(player, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", random.Random(3).randrange)
    player.click("Campaign")
    wait_for_control(player, "Begin the war")
    assert player.layout_faults() == []
    player.click("West's vocation: Rogue")
    player.press("Enter")
    war = player.screen.session.record
    said = follow_the_advisers(player)

    assert (war.setup.title, war.setup.sides["west"].vocation) == ("The Short War", "rogue")
    assert war.position.outcome
    assert "wins the war" in player.text
    assert "A year opens with a secret council" in said
    assert player.layout_faults() == []
    battles = sum(isinstance(event, BattleDecided) for step in war.steps for event in step.events)
    assert len(war.battles) == battles > 0
    player.app.screens[1].session.storage.file.flush()
    assert autosaved_war().position[1:] == war.position[1:]

    player.click("Battle ")
    assert type(player.screen).__name__ == "ReplayScreen"
    player.press("Esc", "Home", "Down")
    assert "Year 2 of 4" in player.text


def test_a_person_plays_the_computer_with_no_hand_over(player):
    war = begin_war(player, years=1, west={"seat": "easy", "influence": 30}, hosts={"throne": ["ogre"] * 4})
    wait_for_control(player, "End the council")
    assert "Influence 30 0" in player.text
    assert orders_of(war)[-1] == "end"
    follow_the_advisers(player)
    assert war.position.outcome


def test_two_computers_play_on_by_themselves(player):
    hosts = {"throne": ["ogre"] * 3, "ford": ["ogre"] * 2}
    war = begin_war(player, years=2, west={"seat": "easy"}, east={"seat": "easy"}, hosts=hosts)
    wait_for_control(player, "Another war")
    assert war.position.year == 2


def test_the_guide_speaks_only_in_the_first_year_and_can_be_dismissed(player):
    begin_war(player, guided=True, phase="operations", hosts={"throne": ["man"]})
    assert "take turns to march" in player.text
    player.click("Dismiss the guide")
    assert "take turns to march" not in player.text


def test_a_war_is_resigned_from_its_menu_and_played_on_from_an_earlier_moment(player):
    war = begin_war(player, phase="operations", orders=["pass", "pass"])
    player.press("Esc")
    player.click("Crown resigns")
    player.press("Enter")
    assert "Horde wins a major victory: Crown has resigned." in player.text
    player.press("Left", "B")
    assert "Crown’s winter" in player.text
    assert player.screen.session is not war
