"""Names in any script, as they are typed and drawn."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from mythfire.ui.kit import theme
from mythfire.ui.kit.canvas import Canvas, PointerAndFocus
from mythfire.ui.kit.text import bidi, fonts, graphemes
from mythfire.ui.kit.text.font_files import file_with, own_file
from tests.support import battle_text, written

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
CLUSTERS = [FAMILY, SCOTLAND, "❤\ufe0f", "👍🏽", "🇬🇷", "1\ufe0f\u20e3", "e\u0301", "कि", "\U0001fae9"]
PERSIAN = "علی\u200cرضا"
STYLE = theme.BODY.sized(30)
BRIEFING = "הצבא של המערב חוצה את הנהר בתור 3, ושם Minotaur מחכה לו בצד השני."


def needs_a_font_for(text):
    if not file_with(text, own_file(theme.Typeface.REGULAR)):
        pytest.skip(f"no system font has {text}")


def needs_color_emoji():
    pygame.font.init()
    if not (file := pygame.font.match_font("notocoloremoji")):
        pytest.skip("Noto Color Emoji is not installed")
    try:
        pygame.Font(file).size("🐉")
    except pygame.error:
        pytest.skip("this build of pygame cannot draw Noto Color Emoji")


def ink(text, style=STYLE):
    return fonts.rendered(text, style)[0].get_bounding_rect(64)


@pytest.fixture
def box(player):
    """The rulebook's search box, with the keys in it."""
    player.press("F1", "Ctrl+F")
    return player.control("Search").editor


def paste(player, monkeypatch, get_text):
    monkeypatch.setattr(pygame.scrap, "get_text", get_text)
    player.press("Ctrl+V")


@pytest.mark.parametrize(
    ("copied", "pasted"),
    [
        ("Ther\xadmo\xadpy\xadlae", "Thermopylae"),
        ("\ufeffTher\u200bmo\u2060pylae\u202c\r\n", "Thermopylae"),
        ("Hot\r\nGates\xa0of\tfire", "Hot Gates of fire"),
        (PERSIAN, PERSIAN),
        ("".join(CLUSTERS), "".join(CLUSTERS)),
        ("x" * 58 + FAMILY, "x" * 58),
    ],
)
def test_pasted_words_stay_whole(player, box, monkeypatch, copied, pasted):
    paste(player, monkeypatch, lambda: copied)
    assert box.text == pasted


def test_latin_1_on_the_clipboard_is_pasted(player, box, monkeypatch):
    paste(player, monkeypatch, b"Caf\xe9 x".decode)
    assert box.text == "Café x"


def test_a_clipboard_without_text_leaves_the_selection_alone(player, box, monkeypatch):
    def fail():
        raise pygame.error("Selection timeout")

    player.type("Troy")
    player.press("Ctrl+A")
    paste(player, monkeypatch, fail)
    assert box.text == "Troy"


def test_the_caret_and_erasing_take_a_cluster_at_a_time(player, box):
    for cluster in CLUSTERS:
        player.type(f"a{cluster * 3}b")
        player.press("Left", "Backspace", "Left", "Del")
        player.type("-")
        assert box.text == f"a{cluster}-b"
        player.press("Ctrl+A")


@pytest.mark.parametrize("cluster", CLUSTERS)
def test_cutting_short_and_wrapping_split_no_cluster(cluster):
    for width in range(5, 200, 13):
        assert fonts.elided(cluster * 30, STYLE, width).replace(cluster, "") == "…"
        assert {line.replace(cluster, "") for line, _ in fonts.wrapped(cluster * 9, STYLE, width)} == {""}


@pytest.mark.parametrize("style", [STYLE, theme.TITLE, theme.HEAD])
def test_soft_hyphens_in_a_file_take_no_room(style):
    assert fonts.width_of("Ther\xadmo\u200bpylae", style) == fonts.width_of("Thermopylae", style)


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("אב גד", "דג בא"),
        ("אב: move your army", "בא: move your army"),
        ("אב גד הו beats זח.", "וה דג בא beats חז."),
        ("אב 12 points", "בא 12 points"),
        ("אב · 12 · גד", "בא · 12 · דג"),
        ("אב 1,250 גד!", "!דג 1,250 בא"),
        ("אב Big Ogre גד הו.", ".וה דג Big Ogre בא"),
        ("Ask אב 12 גד now", "Ask דג 12 בא now"),
        ("Ask אב (גד) now", "Ask )דג( בא now"),
        ("Ask (אב) now", "Ask (בא) now"),
        ("אב… wins", "…בא wins"),
    ],
)
def test_mixed_text_is_put_in_reading_order(text, from_the_left):
    """A bracket that runs from the right is drawn mirrored."""
    levels = bidi.levels(list(graphemes.clusters(text)), rtl=bidi.is_right_to_left(text))
    assert "".join(text[at] for at in bidi.visual_order(levels)) == from_the_left


@pytest.mark.parametrize("tracking", [0, 3])
def test_a_hebrew_word_is_drawn_from_the_right(tracking):
    needs_a_font_for("לוו")
    picture = fonts.rendered("לוו", STYLE._replace(tracking=tracking))[0]
    whole = picture.get_bounding_rect(64)
    # Only the first letter rises above the others.
    assert picture.subsurface(0, whole.top, picture.width, 2).get_bounding_rect(64).left > whole.width * 0.4


@pytest.mark.parametrize("tracking", [0, 3])
def test_arabic_letters_join_except_at_a_non_joiner(tracking):
    needs_a_font_for("محمد")

    def strokes(text):
        picture = fonts.rendered(text, STYLE._replace(tracking=tracking))[0]
        return len(pygame.mask.from_surface(picture, 64).connected_components())

    assert (strokes("محمد"), strokes("مح\xadمد"), strokes("مح\u200cمد")) == (1, 1, 2)


def test_a_right_to_left_paragraph_wraps_from_the_right_margin():
    ui = Canvas(pygame.Surface((300, 300)), 1, PointerAndFocus(), {})
    ui.paragraph(f"{BRIEFING}\nIn English.", pygame.FRect(0, 0, 150, 300))
    *hebrew, english = ui.drawn_texts
    assert " ".join(line.text for line in hebrew) == BRIEFING
    assert [line.rect.right for line in hebrew] == pytest.approx([150] * len(hebrew), abs=0.01)
    assert english.rect.left == 0


def test_the_caret_moves_leftward_through_a_hebrew_name(player, box):
    player.type("שלום")
    player.press("Home")
    spots = []
    for _ in range(5):
        spots.append(player.control("Search").cursor)
        player.press("Left")
    assert spots == sorted(set(spots), reverse=True)
    player.click_at(spots[1])
    assert box.caret == 1


@pytest.mark.parametrize("emoji", ["🐉", *CLUSTERS[:6]])
@pytest.mark.parametrize("size", [13, 60])
def test_an_emoji_is_one_picture_as_tall_as_the_text(emoji, size):
    needs_color_emoji()
    style = theme.BODY.sized(size)
    drawn = ink(emoji, style)
    assert 0.7 * size < drawn.height < 1.25 * size
    assert drawn.width < 1.3 * size


def test_a_side_keeps_its_joiners_on_screen(player, tmp_path):
    text = battle_text("man 1109", "man 1511").replace("west: {", f"west: {{name: {PERSIAN} {FAMILY}, ")
    player.drop(written(tmp_path, text))
    assert f"{PERSIAN} {FAMILY}" in player.text
    assert player.layout_faults() == []


def test_the_title_screen_needs_no_unicode_tables_or_system_fonts():
    program = (
        "import sys, pygame.sysfont; from tests.ui.driver import Player; Player(); "
        "sys.exit('regex' in sys.modules or bool(pygame.sysfont.Sysfonts))"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=Path(__file__).parents[3]).returncode == 0
