"""Beginning and ending battles with the mouse."""

import pygame

from tests.ui.screens.battle.helpers import battle_screen
from tests.ui.screens.muster.helpers import clicks

RAISE = ("Ready", "Suggest", "Deploy", "Formation", "Done, pass", "Ready", "Suggest", "Deploy", "Formation", "Reveal")


def name(player, west, east):
    for side, text in (("West", west), ("East", east)):
        player.click(f"{side}'s player")
        player.press("Ctrl+A", "Backspace")
        player.type(text)
    return player


def quick(player, *switches, west="Anna", east="Ben"):
    return clicks(name(clicks(player, "Quick battle"), west, east), *switches, "The Ford")


def setup(player):
    return battle_screen(player).session.record.setup


def names(player):
    return [each.name for each in setup(player).players.values()]


def resign(player, who):
    return clicks(player, "Menu", f"{who} resigns", "Resign")


def settled(player):
    """Once the library has been read."""
    for _ in range(2000):
        if not player.frame(0.01):
            return player
        pygame.time.wait(1)
    raise AssertionError("The window never came to rest.")
