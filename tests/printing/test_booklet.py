"""The PDF of `mythfire print`, read back as a person would search and measure it."""

import re
from collections import Counter
from random import Random

import pytest
from PIL import Image
from pypdf import PdfReader

from mythfire.battle.model.sides import Side
from mythfire.cli import main
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.rulebook import articles
from mythfire.geometry.hexes import hex_name
from mythfire.printing.components import counters_of
from mythfire.printing.sources import open_printable
from tests.support import SAMPLES, battle_text, written

POINTS_IN_A_MILLIMETER = 72 / 25.4
GOALS = [
    {"name": "The bridge", "hold": ["1110"], "points": 2},
    {"name": "The boar", "for": "west", "slay": ["ogre1"], "wins": True},
]
TWO_TILES = "mythfire: map 1\ntitle: Twins\ntiles: [bridge-town 0000, glade 0100]\n"


class Printed:
    def __init__(self, source, *options):
        self.source, self.path = source, source.with_suffix(".pdf")
        assert main(["print", str(source), "-o", str(self.path), *options]) == 0
        self.pages = PdfReader(self.path).pages
        self.texts = [" ".join(page.extract_text().split()) for page in self.pages]

    def part(self, title):
        return " ".join(text for text in self.texts if text.startswith(title))

    def spots(self, title):
        """Where each text on that page begins, in millimeters from the lower left."""
        found = {}

        def note(text, _, matrix, *__):
            found[text.strip()] = complex(*matrix[4:]) / POINTS_IN_A_MILLIMETER

        page = self.pages[next(at for at, text in enumerate(self.texts) if text.startswith(title))]
        page.extract_text(visitor_text=note)
        return {text: spot for text, spot in found.items() if text}


@pytest.fixture(scope="module")
def ford(tmp_path_factory):
    text = battle_text(
        "hero 0910, man 0911, man 0912, pegasus 0810 flying",
        "ogre 1310",
        title="The Ford",
        author="Anna",
        briefing="Hold the crossing.",
        last_turn=8,
        goals=GOALS,
        arrivals=[{"side": "east", "turn": 4, "units": ["giant"], "at": ["2007"]}],
    )
    return Printed(written(tmp_path_factory.mktemp("ford"), text))


@pytest.fixture(scope="module")
def odd_map(tmp_path_factory):
    """A map alone, on Letter, under house rules, with a title in many scripts."""
    folder = tmp_path_factory.mktemp("odd")
    Image.new("RGB", (4, 4), "red").save(folder / "lamia.png")
    tables = """mythfire: tables 1
extends: standard
creatures:
  ogre: {defense: 77}
  gorgon: {cost: 9, size: small, defense: 2, walk: 4, description: Her gaze turns men to stone.}
  lamia: {cost: 9, size: small, defense: 2, walk: 4, picture: lamia.png}
terrain: {lava: {cost: 5}}
"""
    plan = TWO_TILES.replace("Twins", '"Μάχη Жук שלום 戦 \\U0010fffd {nb} **a**"') + "terrain: {lava: [0403]}\n"
    rules = written(folder, tables, "rules.yaml")
    return Printed(written(folder, plan, "map.yaml"), "--paper", "Letter", "--tables", str(rules))


def test_each_tile_has_a_page_and_every_hex_its_number(ford):
    tiles = [text for text in ford.texts if text.startswith("Tile ")]
    assert [text[:11] for text in tiles] == [f"Tile {number} of 7" for number in range(1, 8)]
    assert all("Scale check" in text for text in tiles)
    board = open_battle(ford.source).setup.board
    assert set(re.findall(r"\b\d{4}\b", " ".join(tiles))) == set(map(hex_name, board.hexes))


def test_hexes_are_true_size_on_both_papers_and_within_the_margins(ford, odd_map):
    for printed, title, above, below, size in (
        (ford, "Tile 4", "1110", "1111", (210, 297)),
        (odd_map, "Tile 1", "0402", "0403", (215.9, 279.4)),
    ):
        paper, spots = printed.pages[0].mediabox, printed.spots(title)
        assert [length / POINTS_IN_A_MILLIMETER for length in paper[2:]] == pytest.approx(size, abs=0.1)
        assert spots[above].imag - spots[below].imag == pytest.approx(22, abs=0.02)
        assert all(11 < spot.real < size[0] - 11 and 11 < spot.imag < size[1] - 11 for spot in spots.values())


def test_it_has_the_set_up_the_goals_and_the_credit(ford):
    for words in ("Hold the crossing.", "The boar", "#1 at 0911, #2 at 0912", "0810 flying", "From turn 4, at 2007"):
        assert words in ford.part("The battle")
    assert "A · The bridge" in ford.part("Tile 4")
    assert "The Ford by Anna" in ford.texts[0]
    assert "Mike Fischer (2003). This version is unofficial" in ford.texts[0]


def test_both_armies_have_their_counters_and_markers_as_vectors(ford):
    for name in ("Hero", "Man 1", "Man 2", "Pegasus", "Ogre", "Giant", "Flying", "East holds", "Quarry", "Prayer"):
        assert name in ford.part("Counters")
    assert "Dragon" not in ford.part("Counters")
    assert b"/Subtype /Image" not in ford.path.read_bytes()


def test_every_rule_is_there_word_for_word_on_a_few_pages(ford):
    rules = ford.part("The rules")
    assert sum(text.startswith("The rules") for text in ford.texts) <= 5
    assert [article.rule for article in articles() if f"{article.rule} {article.title}".strip() not in rules] == []
    assert articles()[0].passages[0].text in rules


def test_a_map_gets_a_full_set_under_the_tables_given(odd_map):
    assert odd_map.part("Counters").count("Gorgon") == 4
    for words in ("House rules", "Ogre 4 4 77", "Her gaze turns men to stone.", "Lava 5"):
        assert words in odd_map.part("The tables")
    assert b"/Subtype /Image" in odd_map.path.read_bytes()


def test_new_creatures_leave_no_rows_of_terrain_alone_on_a_page(odd_map):
    [page] = (text for text in odd_map.texts if "Cost to enter" in text)
    assert "Clear" in page
    assert "Road" in page


def test_a_title_in_any_script_stays_text(odd_map):
    assert "Μάχη Жук" in odd_map.texts[0]
    assert "{nb} **a**" in odd_map.texts[0]


def test_a_full_set_serves_any_army_of_twenty_points(tmp_path):
    setup, chance = open_printable(written(tmp_path, TWO_TILES), None).setup, Random(1)
    stock = Counter(counter.creature for counter in counters_of(setup, Side.EAST))
    creatures = list(setup.tables.creatures.values())
    for _ in range(300):
        army = chance.choices(chance.sample(creatures, 2), k=40)
        while sum(each.cost for each in army) > 20:
            army.pop()
        if 2 * sum(each.fly > 0 for each in army) <= len(army):
            assert Counter(army) <= stock


@pytest.mark.parametrize(
    ("source", "output", "said"),
    [
        ("skirmish", "pages.png", "must end in .pdf"),
        ("skirmish", "folder.pdf", "This is a folder"),
        ("skirmish", "battle.pdf", "This is a Mythfire file"),
        ("the-short-war", "pages.pdf", "Only a scenario, a battle or a map can be printed"),
        (str(SAMPLES / "tables.yaml"), "pages.pdf", "Only a scenario, a battle or a map can be printed"),
        ("skirmsh", "pages.pdf", "Did you mean 'skirmish'?"),
    ],
    ids=range(6),
)
def test_what_cannot_be_printed_is_refused_and_nothing_is_written(capsys, tmp_path, source, output, said):
    (tmp_path / "folder.pdf").mkdir()
    written(tmp_path, TWO_TILES, "battle.pdf")
    assert main(["print", source, "-o", str(tmp_path / output)]) == 2
    assert said in capsys.readouterr().err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["battle.pdf", "folder.pdf"]
    assert (tmp_path / "battle.pdf").read_text() == TWO_TILES
