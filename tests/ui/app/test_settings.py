import pytest

from mythfire.files.formats.settings import Settings, load_settings
from tests.ui.screens.battle.helpers import click_unit, orders, set_up


def test_every_setting_is_remembered(open_game):
    player = open_game((1024, 640))
    player.click("Settings")
    assert player.layout_faults() == []
    for choice in ("Interface size: 150%", "Animation: Fast", "Hex numbers: Always", "Sound: Off", "Volume: 25%"):
        player.click(choice)
    for choice in ("Confirmations: Grave", "Dice: Real", "Full screen: On"):
        player.click(choice)
    assert load_settings() == Settings("150%", "on", "fast", "off", "25%", "always", "grave", "real")


@pytest.mark.parametrize(("key", "setting"), [("Ctrl+M", "sound"), ("F11", "full_screen")])
def test_a_key_switches_sound_and_full_screen_anywhere(player, key, setting):
    set_up(player, "man 1009", "man 1211")
    before = getattr(load_settings(), setting)
    player.press(key)
    assert getattr(load_settings(), setting) != before
    player.press(key)
    assert getattr(load_settings(), setting) == before


def test_without_reminders_a_phase_ends_at_once_but_an_icarus_still_asks(open_game):
    player = set_up(open_game(confirmations="grave"), "icarus 1009", "man 1511")
    click_unit(player, "icarus1")
    player.press("T")
    assert "for good?" in player.text
    player.press("Esc", "Enter")
    assert orders(player)[0] == "end"


def test_hex_numbers_show_when_zoomed_in_or_always_or_never(open_game):
    def pictures(notches):
        for setting in ("never", "close", "always"):
            player = set_up(open_game(hex_numbers=setting), "man 1009", "man 1211")
            player.wheel(player.spot("1110"), notches)
            assert any(not player.frame() for _ in range(500))
            yield player.picture()

    never, close, always = pictures(0)
    assert never != close == always
    never, close, always = pictures(-4)
    assert never == close != always
