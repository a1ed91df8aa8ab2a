import re
from pathlib import Path

import pytest

import mythfire
from mythfire.cli import main
from mythfire.common.shipped import ASSETS
from mythfire.files.formats.rulebook import articles
from tests.support import tables_with
from tests.ui.screens.battle.helpers import click_unit, set_up


def test_every_rule_that_the_code_names_has_its_article():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(mythfire.__file__).parent.rglob("*.py"))
    named = set(re.findall(r'(?:"|rule )([ABCGLMPRSTV][1-9])[")]', source))
    assert len(named) > 30
    assert named - {article.rule for article in articles()} == set()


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
