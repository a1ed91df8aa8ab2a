import re
from pathlib import Path

import pytest

import mythfire
from mythfire.cli import main
from mythfire.common.shipped import ASSETS
from mythfire.files.formats.rulebook import Volume, articles
from tests.campaign.narrows import War
from tests.support import tables_with
from tests.ui.screens.battle.helpers import click_unit, set_up


def show_rules(player, rule):
    player.app.navigation.show_rules(rule)
    player.frame()


@pytest.mark.parametrize(("volume", "letters"), [(Volume.BATTLE, "ABCGLMPRSTV"), (Volume.CAMPAIGN, "YIOFE")])
def test_every_rule_that_the_code_names_has_its_article(volume, letters):
    source = "".join(path.read_text(encoding="utf-8") for path in Path(mythfire.__file__).parent.rglob("*.py"))
    named = set(re.findall(rf'(?:"|rule )([{letters}][1-9])[")]', source))
    assert len(named) > 20
    assert named - {article.rule for article in articles(volume)} == set()


def test_the_campaign_has_its_rules_in_order_under_ids_that_the_battle_does_not_use():
    battle, campaign = ([article.rule for article in articles(volume) if article.rule] for volume in Volume)
    chapters = {"Y": 6, "I": 9, "O": 8, "F": 5, "E": 9}
    assert campaign == [f"{letter}{number + 1}" for letter, rules in chapters.items() for number in range(rules)]
    assert set(battle).isdisjoint(campaign)


def test_every_diagram_is_a_legal_battle():
    names = [passage.diagram for article in articles() for passage in article.passages if passage.diagram]
    assert main(["check", *(str(ASSETS / "diagrams" / f"{name}.yaml") for name in names)]) == 0


@pytest.mark.parametrize("follow", [lambda player: player.press("F1"), lambda player: player.click("Rule B4")])
def test_a_refusal_leads_to_its_rule_and_back(player, follow):
    set_up(player, "man 1107", "ogre 1511", terrain={"lake": ["1110"]})
    click_unit(player, "man1")
    player.click_hex("1110")
    follow(player)
    assert "B4 Terrain" in player.text
    player.press("F1")
    assert "the Man will move there" in player.text


def test_an_ability_and_a_line_of_the_odds_lead_to_their_rules(player):
    set_up(player, "ogre 1101", "minotaur 1100, man 2007", orders=["end"])
    click_unit(player, "minotaur1")
    for link, said in (("Rule S6: Stubborn", "It ignores AR1 and DR1."), ("Rule R4", "it is trapped and destroyed")):
        player.click(link)
        assert said in player.text
        player.press("Esc")


def test_search_finds_rules_and_creatures(player):
    player.click("Rules")
    player.click("Search")
    player.type("FIRE")
    assert player.has("Dragon")
    assert not player.has("Moving")
    player.click("S3 Fire")
    assert "A fire attack names one target" in player.text


def test_the_tables_are_those_of_the_battle(player):
    set_up(player, "man 1107", "ogre 1511", tables=tables_with(terrain={"lava": {"cost": 5}}))
    player.click("Rules")
    player.click("Terrain table")
    player.press("PgDn")
    assert "Lava Costs 5" in player.text


def test_every_page_fits_the_smallest_window(open_game):
    player = open_game((1024, 640))
    player.press("F1")
    pages = [each.id for each in player.app.router.controls if each.scroller and each.action]
    assert len(pages) > 30
    for name in pages:
        player.click(name)
        assert player.layout_faults() == [], name


def test_enter_opens_the_finding_that_has_the_word_in_its_title(player):
    player.press("F1", "Ctrl+F")
    player.type("fire")
    player.press("Enter")
    assert player.text.count("S3 Fire") == 2


def test_a_finding_in_a_chapters_opening_words_opens_that_chapter(player):
    player.press("F1", "Ctrl+F")
    player.type("quarry")
    player.click("Goals")
    assert "G1 Score" in player.text


def test_a_campaigns_refusal_leads_to_its_rule(player):
    set_up(player, "man 1107", "ogre 1511")
    player.app.messages.complain(War().record.check("sabotage amber"))
    player.point_at((600, 400))
    player.click("Rule I3")
    assert "I3 Works Works are the mines" in player.text


def test_a_campaigns_rule_opens_with_its_table(player):
    show_rules(player, "O5")
    assert "O5 Interception" in player.text
    assert "The larger fleet Half the difference in ships" in player.text


def test_the_battle_and_the_campaign_each_have_their_own_contents(player):
    player.press("F1")
    assert (player.has("Combat table"), player.has("The council")) == (True, False)
    player.click("Rules of the: Campaign")
    assert (player.has("Combat table"), player.has("The council")) == (False, True)
    player.click("Sources")
    assert "Brian Mountford" in player.text


@pytest.mark.parametrize(("rule", "first"), [("", "M4 Zones of control"), ("O1", "Y4 Zones")])
def test_a_search_prefers_the_volume_that_is_open(player, rule, first):
    show_rules(player, rule)
    player.press("Ctrl+F")
    player.type("zones")
    player.press("Enter")
    assert player.text.count(first) == 2


def test_a_search_reaches_into_the_other_volumes_tables(player):
    player.press("F1", "Ctrl+F")
    player.type("seamanship")
    player.press("Enter")
    assert player.text.count("O5 Interception") == 2


def test_every_rule_of_the_campaign_fits_the_smallest_window(open_game):
    player = open_game((1024, 640))
    for article in (each for each in articles(Volume.CAMPAIGN) if each.rule):
        show_rules(player, article.rule)
        assert f"{article.rule} {article.title}" in player.text
        assert (player.layout_faults(), "…" in player.text) == ([], False), article.rule
        player.press("Esc")
