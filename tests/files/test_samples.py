"""A file of each format at version 1 still opens whole."""

import mythfire
from mythfire.battle.model.setup import MatchInfo, Player
from mythfire.battle.model.tables import Creature, Size, Terrain, Weapon
from mythfire.files.formats.army import open_army, read_army
from mythfire.files.formats.battle.reading import open_battle
from mythfire.files.formats.header import open_document
from mythfire.files.formats.map import map_data, read_map
from mythfire.files.formats.muster import read_muster
from mythfire.files.formats.results import RecordedResult, read_results
from mythfire.files.formats.settings import Settings, read_settings
from mythfire.files.formats.tile import read_tile, tile_data
from tests.files.reading import TABLES
from tests.support import SAMPLES, where


def test_a_scenario():
    setup = open_battle(SAMPLES / "scenario.yaml").setup
    assert (setup.title, setup.briefing, setup.seed) == ("Ambush at the ford", "Hold the road.", 7)
    assert (setup.replacements, setup.quiet_turns, setup.last_turn, setup.first) == (True, 9, 12, "west")
    assert setup.players == {"west": Player("Hector", 20), "east": Player("Jason", 30)}
    assert (setup.board.terrain[1110].name, setup.board.step_cost(1010, 1110)) == ("river", 1)
    game = mythfire.load(SAMPLES / "scenario.yaml")
    assert {unit: where(game, unit) for unit in game.state()["units"]} == {
        "hero1": "1210",
        "centaur1": "0911",
        "amazon1": "on centaur1",
        "dragon1": "0810 flying",
        "giant1": "0207",
        "ogre1": "1310",
        "man1": "1311",
        "harpy1": "1410 flying",
        "icarus1": "1610",
    }


def test_a_save_with_every_kind_of_order():
    setup = open_battle(SAMPLES / "save.yaml").setup
    assert (setup.title, setup.name_of("west"), setup.first_roll) == ("Η μάχη at the ford", "No", 2)
    assert setup.tables == TABLES
    game = mythfire.load(SAMPLES / "save.yaml")
    state = game.state()
    assert len(game.orders) == 15
    assert [roll["result"] for roll in state["rolls"]] == ["DR1", "DX", "DR1"]
    assert [where(game, unit) for unit in ("ogre1", "man1", "goblin1")] == ["1410", "dead", "0007"]
    assert (state["points"], state["prayed"]) == ({"west": 1.5, "east": 3}, {"west": True, "east": False})
    assert state["outcome"] == {"winner": "west", "kind": "minor"}


def test_an_army():
    army = read_army(open_document(SAMPLES / "army.yaml"), TABLES)
    assert (army.name, army.points) == ("Hector's Host", 20)
    assert [creature.kind for creature in army.creatures] == [
        "hero",
        *(kind for kind in ("man", "ogre", "minotaur", "amazon") for _ in range(2)),
    ]


def test_a_tile():
    assert tile_data(read_tile(open_document(SAMPLES / "tile.yaml"), "tile", TABLES.terrain)) == {
        "terrain": {"mountain": ("0605",), "woods": ("0200", "0201", "N1")},
        "roads": [("N", "0400", "0401", "0402", "0403", "0404", "0405", "0406", "S")],
        "rivers": [("NW", "0101", "0202", "0302", "0403", "0503", "0604", "0704", "SE")],
    }


def test_a_map():
    plan = read_map(open_document(SAMPLES / "map.yaml"), TABLES.terrain)
    assert map_data(plan, by_name=[plan.tiles[0].tile]) == {
        "title": "Two Bridges",
        "tiles": ["tile 0000", "tile 0001 facing S", "knoll 0100 facing NE"],
        "sheets": {"knoll": {"terrain": {"hills": ("0402", "0403")}}},
        "terrain": {"village": ("0305",)},
        "roads": [("0305", "0405")],
        "west": {"edge": ("0003", "0010"), "zone": ("0003", "0010", "0103")},
    }


def test_tables():
    fire = Weapon(3, air=True, fire=True, beyond=2, spread=False)
    assert TABLES.creatures["dragon"] == Creature("dragon", 6, Size.LARGE, 4, (fire,), walk=3, fly=6)
    assert TABLES.combat[-1] == ("AX", "AR1", "NR", "DR1", "DR2", "DX")
    assert TABLES.terrain["city"] == Terrain("city", cost=1, shift=-2, cover=-1)
    assert (len(TABLES.creatures), len(TABLES.combat), len(TABLES.terrain)) == (20, 8, 11)


def test_settings():
    settings = read_settings(open_document(SAMPLES / "settings.yaml"))
    assert settings == Settings("150%", "on", "fast", "off", "25%", "always", "grave", "real", "person", "hard")


def test_results():
    first, second, struck, solo = read_results(open_document(SAMPLES / "results.yaml")).values()
    assert first == RecordedResult("3fa85f6457e1", 1, "2026-03-01", "The Ford", "No", "Ἕκτωρ: b", "east", 88)
    assert (second.game, second.won_series, struck.struck, struck.winner) == (2, True, True, None)
    assert (solo.scenario, solo.level) == ("the-herdsmen", "normal")


def test_a_game_of_a_series(tmp_path):
    mythfire.load(SAMPLES / "series-game.yaml").save(tmp_path / "again.yaml")
    for path in (SAMPLES / "series-game.yaml", tmp_path / "again.yaml"):
        setup = open_battle(path).setup
        assert setup.players == {"west": Player("No", role="Hector"), "east": Player("Jason", seat="easy")}
        seats = {"west": "person", "east": "easy"}
        assert setup.match == MatchInfo("3fa85f6457e1", True, 2, {"west": 0, "east": 1}, ("east",), "skirmish", seats)
        assert not setup.advice


def test_muster():
    terms, muster = read_muster(open_document(SAMPLES / "muster.yaml"))
    assert (terms.theme, terms.tiles, terms.fair, terms.field_seed) == ("mixed", 7, True, 1)
    assert (muster.setup.title, muster.side, muster.is_deploying) == ("The Windy Valleys of Argos", "east", False)
    assert (len(muster.armies["west"]), len(muster.armies["east"])) == (12, 0)
    assert [(unit.id, unit.hex, unit.mount) for unit in muster.placed["west"][:2]] == [
        ("hippogriff1", 107, None),
        ("hero1", 107, "hippogriff1"),
    ]


def test_an_army_that_remembers_its_costs():
    army = open_army(SAMPLES / "saved-army.yaml")
    assert (army.name, army.points, army.counts) == ("No", 10, {"hero": 1, "amazon": 2})
    assert army.changes_under(TABLES).details == ["Amazon: cost 1½ (was 2)."]


def test_an_army_that_remembers_its_creatures():
    changes = open_army(SAMPLES / "bought-army.yaml").changes_under(TABLES)
    assert changes.summary == [
        "The file's units cost 10 points then, and 8 now.",
        "These tables have no 'sphinx', so it is left out.",
    ]
    assert changes.details == ["Giant: cost 4 (was 3½), attack 6 (was 6A), speed 2 (was 3), loses Air attack."]
