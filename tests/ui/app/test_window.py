import os
import subprocess
import sys

import pygame
import pytest

from mythfire.geometry.hexes import axial
from mythfire.ui.kit import theme
from mythfire.ui.kit.text import fonts
from tests.support import battle_text, written
from tests.ui.screens.battle.helpers import click_unit, orders, set_up

LONG = "Ἀλέξανδρος Великий " * 3 + "WWW"


@pytest.mark.parametrize(
    ("size", "setting", "scale"),
    [((1600, 900), "100%", 1), ((1920, 1200), "150%", 1.5), ((2560, 1600), "200%", 2), ((1024, 640), "200%", 0.8)],
)
def test_clicks_land_on_the_right_hex_after_a_resize_at_any_scale(open_game, size, setting, scale):
    player = set_up(open_game(ui_scale=setting), "man 1109, man 1009", "man 1511")
    player.resize(size)
    assert player.app.scale == scale
    click_unit(player, "man1")
    x, y = player.spot("1111")
    player.click_at((x + 0.42 * player.screen.board.camera.hex_height, y))
    assert orders(player) == ["walk man1 1111"]


def test_a_resting_pointer_stays_on_its_pixel_when_the_scale_changes(open_game):
    player = set_up(open_game((2200, 1238)), "man 0709", "man 1511")
    pixel = player.pixel(player.spot("0910"))
    player.resize((1280, 800))
    player.post(pygame.MOUSEMOTION, pos=pixel)
    player.frame()
    player.resize((2200, 1238))
    assert "Clear · 0910" in player.text


def test_the_wheel_zooms_about_the_pointer_and_dragging_pans(player):
    set_up(player, "man 0709", "man 1511")
    camera = player.screen.board.camera
    spot, height = player.spot("1310"), camera.hex_height
    player.wheel(spot, 3)
    assert camera.hex_height > 1.5 * height
    assert camera.spot(axial(1310)) == pytest.approx(spot, abs=2)
    player.drag(spot, (spot[0] - 100, spot[1] + 40))
    assert camera.spot(axial(1310)) == pytest.approx((spot[0] - 100, spot[1] + 40), abs=3)


def test_fit_shows_the_whole_field_and_the_minimap_steers(player):
    set_up(player, "man 1009", "man 1211")
    camera, minimap = player.screen.board.camera, player.control("Minimap").rect
    player.click_at((minimap.centerx, minimap.top + 12))
    assert camera.area.collidepoint(camera.spot(axial(1100)))
    assert not camera.area.collidepoint(camera.spot(axial(1120)))
    player.click("Fit")
    assert all(camera.area.collidepoint(camera.spot(axial(place))) for place in (7, 1100, 1120, 2214))


@pytest.mark.parametrize("size", [(1024, 640), (1366, 768), (3840, 2160)])
def test_nothing_is_cut_off_or_overlaps(open_game, tmp_path, size):
    player = open_game(size)
    text = battle_text("", "", replacements=True, last_turn=99, title=LONG, seed=1, orders=["walk man1 0506"])
    sides = (
        f"west: {{name: {LONG}, units: [chimera 1109, hydra 1111, hero 1010, dragon 1210, goblin 1816, man 0505]}}\n"
        f"east: {{name: {LONG}, units: [pegasus 1110, icarus on pegasus1, minotaur 1011]}}\n"
    )
    kept = "".join(line for line in text.splitlines(keepends=True) if not line.startswith(("west", "east")))
    steps = [
        lambda: None,
        lambda: player.click("Quick battle"),
        lambda: player.drop(written(tmp_path, kept + sides)),
        lambda: player.click("chimera1"),
        lambda: player.click("dragon1"),
        lambda: player.click("goblin1"),
        lambda: player.press("Enter"),
        lambda: player.press("Enter"),
        lambda: player.click("pegasus1"),
        lambda: player.press("G"),
        lambda: player.press("Esc", "Esc", *["Enter"] * 6),
        lambda: player.click("Menu"),
        lambda: player.click("Offer a truce"),
        lambda: player.click("Accept"),
    ]
    for number, step in enumerate(steps):
        step()
        assert player.layout_faults() == [], f"after step {number}"


def test_the_loop_draws_nothing_once_all_is_still(player):
    set_up(player, "man 1009", "man 1211")
    assert any(not player.frame() for _ in range(500))
    assert not player.frame()
    player.post(pygame.MOUSEMOTION, pos=(600, 400))
    assert player.frame()


def test_the_sides_differ_in_gray(player):
    set_up(player, "ogre 1009", "ogre 1211")
    gray = pygame.transform.grayscale(player.window.get_surface())
    west, east = (
        pygame.transform.average_color(gray, pygame.Rect(player.pixel(player.spot(place)), (0, 0)).inflate(6, 6))[0]
        for place in ("1009", "1211")
    )
    assert east - west > 80


def test_reach_and_an_enemys_zone_differ_from_the_rest_in_gray(player):
    set_up(player, "man 1009", "man 1211")
    click_unit(player, "man1")
    assert any(not player.frame() for _ in range(500))
    gray = pygame.surfarray.array_red(pygame.transform.grayscale(player.window.get_surface()))
    lit, zone, unlit = (
        gray[x - 9 : x + 9, y - 9 : y + 9]
        for x, y in (player.pixel(player.spot(at)) for at in ("1010", "1110", "1412"))
    )
    assert lit.mean() - unlit.mean() > 30
    assert zone.std() > 4 * lit.std()


def test_files_are_utf_8_whatever_the_locale(tmp_path):
    path = written(tmp_path, battle_text("man 1110", "man 1112", title="Ἰλιάς Жук"))
    copy = tmp_path / "copy.yaml"
    prelude = f"import mythfire; mythfire.load({str(path)!r}).save({str(copy)!r})"
    assert (
        command("check", str(copy), prelude=prelude, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0").returncode
        == 0
    )
    assert "Ἰλιάς Жук" in copy.read_text(encoding="utf-8")


def test_tab_and_enter_work_the_buttons(player):
    player.press("Tab")
    assert player.app.router.focus == "Quick battle"
    player.press("Space", "Shift+Tab", "Shift+Tab", "Enter")
    assert "move your army" in player.text


def command(*arguments, prelude="", **environment):
    kept = {key: value for key, value in os.environ.items() if not key.startswith(("SDL_", "DISPLAY", "WAYLAND"))}
    program = f"import sys; {prelude}\nfrom mythfire.cli import main; sys.exit(main(sys.argv[1:]))"
    run = [sys.executable, "-c", program, *arguments]
    return subprocess.run(run, env=kept | environment, capture_output=True, text=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_one_line_says_so_and_run_still_works():
    opened = command()
    assert (opened.returncode, opened.stdout) == (2, "")
    assert opened.stderr.splitlines() == [
        "Mythfire found no display to open its window on. 'mythfire run' and 'check' work without one."
    ]
    assert command("run", "the-ford").returncode == 0


def test_plain_pygame_is_named_in_one_line():
    opened = command(prelude="import types; sys.modules['pygame'] = types.ModuleType('pygame')")
    (line,) = opened.stderr.splitlines()
    assert line.startswith("Mythfire needs pygame-ce, and found pygame in its place.")


def test_play_names_an_unknown_battle_before_any_window_opens():
    assert "Did you mean 'the-ford'?" in command("play", "the-fjord").stderr


@pytest.mark.parametrize("letter", ["Ж", "ω", "♞"])
def test_a_letter_that_the_font_lacks_comes_from_another(letter):
    pygame.font.init()
    if letter == "♞" and not pygame.font.match_font("dejavusans"):
        pytest.skip("no system font is known to have it")
    drawn, box = (fonts.rendered(each, theme.TITLE)[0] for each in (letter, "\U00013000"))
    assert drawn.get_bounding_rect().width > 5
    assert pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


_FIRST_FRAME = """
import sys
from mythfire.ui.app.requirements import require_pygame_ce
require_pygame_ce()
from mythfire.ui.app.launch import start
from mythfire.ui.app.window import open_window
app = start(open_window((1024, 640)))
app.frame([], 0)
assert app.drawn_texts
sys.exit(" ".join({"numpy", "pydantic", "fpdf", "mythfire.campaign"} & sys.modules.keys()) or 0)
"""


def test_the_title_screen_waits_for_no_slow_import():
    opened = subprocess.run([sys.executable, "-c", _FIRST_FRAME], capture_output=True, text=True)
    assert (opened.returncode, opened.stderr) == (0, "")
