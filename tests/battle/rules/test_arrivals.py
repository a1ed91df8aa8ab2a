"""G5."""

from tests.support import allowed, battle, end_turn, fight, hexes, play, refused, where


def arriving(*units, side="west", turn=1, **keys):
    return [{"side": side, "turn": turn, "units": units, **keys}]


def entries(game, unit_id):
    return [order.split()[2] for order in game.legal_orders() if order.startswith(f"enter {unit_id} ")]


def test_arrivals_are_numbered_after_both_sides_and_before_replacements():
    game = battle("man 1105", "man 1115", arrivals=arriving("man", "ogre", turn=9), replacements=True)
    assert game.state()["to_come"] == ["man3", "ogre1"]
    play(game, "end", "end", "end", "end")
    play(game, next(order for order in game.legal_orders() if order.startswith("buy man")))
    assert "man4" in game.state()["units"]


def test_an_arrival_enters_from_its_turn_on_and_that_is_its_move():
    game = battle("man 1105", "man 1115", arrivals=arriving("man", turn=2, at=["1110"]))
    assert (refused(game, "enter man3 1110"), refused(game, "walk man3 1110")) == ("G5", "T2")
    assert allowed(end_turn(game), "enter man3 1110")
    assert where(play(end_turn(game), "enter man3 1110"), "man3") == "1110"
    assert (refused(game, "walk man3 1109"), refused(game, "enter man3 1110")) == ("M1", "G5")


def test_it_enters_in_its_own_sides_movement_phase():
    game = battle("man 1105", "man 1115", arrivals=arriving("man", side="east", at=["1110"]))
    assert refused(game, "enter man3 1110") == "T2"
    assert allowed(play(game, "end", "end"), "enter man3 1110")
    assert refused(play(game, "end"), "enter man3 1110") == "T2"


def test_without_hexes_of_its_own_it_comes_by_its_edge():
    game = battle("man 1105", "man 1115", arrivals=arriving("man"))
    assert {place[:2] for place in entries(game, "man3")} <= {"00", "01", "02"}
    assert entries(game, "man3")


def test_it_is_placed_as_a_replacement_is():
    arrivals = arriving("ogre", "harpy", at=["1110", "1111", "1112"])
    game = battle("man 1110", "man 1115", arrivals=arrivals, terrain={"lake": ["1111"]})
    assert [refused(game, f"enter ogre1 {place}") for place in ("1110", "1111", "1109")] == ["M5", "B4", "G5"]
    assert where(play(game, "enter harpy1 1110"), "harpy1") == "1110 flying"


def test_the_nearest_hexes_serve_when_its_own_are_taken():
    game = battle("man 1109", "man 1110", arrivals=arriving("ogre", at=["1110"]), terrain={"lake": ["1111"]})
    assert entries(game, "ogre1") == hexes("1010 1011 1210 1211")


def test_a_side_with_units_to_come_is_not_beaten_and_can_still_attack():
    game = fight("ogre 1110", "man 1111", arrivals=arriving("man", side="east", turn=3))
    assert not end_turn(play(game, "attack man1 with ogre1 rolls 6")).outcome
