import pygame
import pytest


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


@pytest.fixture
def builder(player):
    player.click("Armies")
    player.click("New army")
    return player.screen.army_editor


def test_an_army_is_copied_and_pasted_back_and_the_paste_undone(player, builder, clipboard):
    player.press("S", "Ctrl+C")
    army = builder.army
    player.click("Clear")
    player.click("Paste")
    assert sorted(each.kind for each in builder.army.creatures) == sorted(each.kind for each in army.creatures)
    player.press("Z")
    assert not builder.army.creatures


@pytest.mark.parametrize(
    ("text", "units", "told"),
    [
        ("2 Ogres, 3 Gorgons", 2, "“3 Gorgons”"),
        ("Hello", 0, "No army was found"),
        ("x" * 20_001, 0, "more than 20,000"),
    ],
    ids=["unknown", "talk", "long"],
)
def test_what_is_not_understood_is_said(player, builder, clipboard, text, units, told):
    clipboard.append(text)
    player.press("Ctrl+V")
    assert (len(builder.army.creatures), told in player.text) == (units, True)
