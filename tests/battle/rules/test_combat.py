"""C1 to C8."""

import pytest

from tests.support import allowed, end_turn, fight, play, refused, results, rolls, tables_with, waiting, where


def test_an_attack_is_used_once_a_phase():
    game = play(fight("man 1110", "man 1111, man 1109"), "attack man2 with man1 rolls 3")
    assert refused(game, "attack man3 with man1") == "C1"
    assert allowed(play(end_turn(game), "end"), "attack man2 with man1")


def test_an_attacker_counts_once_in_a_sum():
    game = fight("man 1110", "man 1111")
    assert refused(game, "attack man2 with man1 man1") == refused(game, "attack man2 with man1*2") == "C1"


def test_of_riders_only_an_amazon_attacks():
    game = fight("centaur 1110, hero on centaur1, unicorn 1112, amazon on unicorn1", "ogre 1111")
    assert refused(game, "attack ogre1 with hero1") == "C1"
    assert rolls(game, "attack ogre1 with centaur1 unicorn1 amazon1 rolls 2")[0]["attack"] == 5


@pytest.mark.parametrize("kind", ["icarus", "griffin"])
def test_some_fliers_attack_only_from_the_ground(kind):
    game = fight(f"{kind} 1110 flying, {kind} 1112 landed", "man 1111")
    assert refused(game, f"attack man1 with {kind}1") == "C1"
    assert allowed(game, f"attack man1 with {kind}2")


@pytest.mark.parametrize(("kind", "reached"), [("ogre", [1]), ("amazon", [1, 2]), ("cyclops", [2, 3])])
def test_a_target_must_be_in_range_and_nothing_blocks_the_line(kind, reached):
    game = fight(f"{kind} 1110", "man 1111, man 1112, man 1113, man 1114")
    for away in range(1, 5):
        order = f"attack man{away} with {kind}1"
        assert allowed(game, order) if away in reached else refused(game, order) == "C2"


def test_a_target_in_the_air_needs_an_air_attack():
    game = fight("ogre 1110, pegasus 1112 flying, centaur 1109", "harpy 1111")
    assert refused(game, "attack harpy1 with ogre1") == refused(game, "attack harpy1 with pegasus1") == "C2"
    assert allowed(game, "attack harpy1 with centaur1")


def test_a_rider_in_the_air_is_a_target_in_the_air():
    assert refused(fight("ogre 1110", "pegasus 1111 flying, man on pegasus1"), "attack man1 with ogre1") == "C2"


@pytest.mark.parametrize("kind", ["roc", "unicorn"])
def test_a_roc_or_a_unicorn_may_attack_an_amazons_mount_but_not_her(kind):
    game = fight(f"{kind} 1110", "centaur 1111, amazon on centaur1")
    assert refused(game, f"attack amazon1 with {kind}1") == "C2"
    assert allowed(game, f"attack centaur1 with {kind}1")


def test_a_friend_is_no_target():
    assert refused(fight("ogre 1110, man 1111", "man 2010"), "attack man1 with ogre1") == "C2"


def test_a_unit_is_the_target_of_one_attack_a_phase_and_its_rider_of_another():
    game = fight("minotaur 1110, ogre 1112", "centaur 1111, man on centaur1")
    assert results(game, "attack centaur1 with minotaur1 rolls 2") == ["NR"]
    assert refused(game, "attack centaur1 with ogre1") == "C3"
    assert allowed(game, "attack man1 with ogre1")


def test_a_leftover_half_is_dropped_and_a_half_alone_is_no_attack():
    game = fight("goblin 1110, goblin 1112, harpy 1211", "man 1111")
    assert refused(game, "attack man1 with goblin1") == refused(game, "attack man1 with harpy1") == "C4"
    assert rolls(game, "attack man1 with goblin1 goblin2 harpy1 rolls 3")[0]["attack"] == 1


def test_a_spread_adds_the_defenses_and_its_result_applies_to_each_target():
    game = fight("giant 1110", "man 1111, centaur 1211, man on centaur1, man 2010")
    [roll] = rolls(game, "attack man1 centaur1 man2 with giant1 rolls 6")
    assert (roll["targets"], roll["defense"], roll["result"]) == (["man1", "centaur1", "man2"], 4, "DX")
    assert list(game.state()["units"]) == ["giant1", "man3"]


@pytest.mark.parametrize(
    ("west", "order", "rule"),
    [
        ("giant 1110", "attack man2 man1 man3 with giant1", "C5"),
        ("giant 1110", "attack man1 man1 with giant1", "C5"),
        ("skeleton 1110", "attack man1 man2 with skeleton1", "C5"),
        ("giant 1110, cyclops 1109", "attack man1 man2 with giant1 cyclops1", "C5"),
        ("giant 1110, ogre 1112", "attack man1 man2 with giant1 ogre1", "C2"),
    ],
    ids=["not all adjacent", "named twice", "too weak", "cannot spread", "one cannot hit all"],
)
def test_the_limits_of_a_spread(west, order, rule):
    assert refused(fight(west, "man 1111, man 1211, man 1011"), order) == rule


@pytest.mark.parametrize(
    ("attacker", "target", "terrain", "odds", "column"),
    [
        ("ogre", "hydra", "clear", -1, -1),
        ("ogre", "minotaur", "clear", 1, 1),
        ("minotaur", "giant", "clear", -1, -1),
        ("unicorn", "giant", "clear", -2, -2),
        ("giant", "man", "clear", 6, 4),
        ("skeleton", "giant", "clear", -5, -4),
        ("ogre", "minotaur", "woods", 1, -1),
        ("ogre", "hydra", "swamp", -1, 1),
        ("ogre", "centaur", "city", 2, -1),
        ("giant", "man", "city", 6, 4),
        ("skeleton", "giant", "swamp", -5, -4),
    ],
)
def test_odds_shift_along_a_ladder_without_zero_and_only_then_are_capped(attacker, target, terrain, odds, column):
    game = fight(f"{attacker} 1110", f"{target} 1111", terrain={terrain: ["1111"]})
    [roll] = rolls(game, f"attack {target}1 with {attacker}1")
    assert (roll["odds"], roll["column"]) == (odds, column)


@pytest.mark.parametrize(
    ("west", "attackers", "face", "die"),
    [
        ("amazon 1109", "amazon1", 4, 3),
        ("amazon 1109", "amazon1", 1, 1),
        ("amazon 1110", "amazon1", 4, 4),
        ("amazon 1109, roc 1110", "amazon1 roc1", 4, 3),
        ("amazon 1109, man 1110", "amazon1 man1", 4, 4),
    ],
)
def test_cover_counts_when_every_attacker_is_distant_or_in_the_air(west, attackers, face, die):
    game = fight(west, "ogre 1111", terrain={"village": ["1111"]})
    assert rolls(game, f"attack ogre1 with {attackers} rolls {face}")[0]["die"] == die


def test_a_target_in_the_air_has_no_terrain():
    [roll] = rolls(
        fight("centaur 1109", "harpy 1111", terrain={"city": ["1111"]}), "attack harpy1 with centaur1 rolls 4"
    )
    assert (roll["column"], roll["die"]) == (2, 4)


def test_a_spread_takes_the_lowest_shift_and_the_lowest_cover_even_from_different_hexes():
    game = fight("centaur 1109", "man 1111, man 1211", terrain={"hills": ["1111"], "village": ["1211"]})
    [roll] = rolls(game, "attack man1 man2 with centaur1 rolls 4")
    assert (roll["column"], roll["die"]) == (-2, 3)


def test_a_modified_die_stays_within_six():
    tables = tables_with(terrain={"beach": {"cost": 1, "cover": 2}})
    game = fight("amazon 1109", "ogre 1111", tables=tables, terrain={"beach": ["1111"]})
    assert rolls(game, "attack ogre1 with amazon1 rolls 5")[0]["die"] == 6


def test_a_wider_combat_table_moves_the_cap():
    game = fight("giant 1110", "man 1111", tables=tables_with(combat={5: ["NR"] * 6}))
    [roll] = rolls(game, "attack man1 with giant1")
    assert (roll["column"], roll["result"]) == (5, "NR")


def test_nobody_advances():
    game = play(fight("ogre 1110", "man 1111, man 2010"), "attack man1 with ogre1 rolls 6")
    assert (where(game, "ogre1"), where(game, "man1")) == ("1110", "dead")


@pytest.mark.parametrize(
    ("west", "east", "is_safe"),
    [
        ("amazon 1110", "centaur 1111", False),
        ("amazon 1109", "centaur 1111", True),
        ("man 1110", "cyclops 1111", True),
        ("man 1110", "goblin 1111", False),
        ("amazon 1110", "roc 1111", True),
        ("amazon 1110", "griffin 1111 flying", True),
        ("amazon 1110", "unicorn 1111", True),
        ("amazon 1110", "unicorn 1111, amazon on unicorn1", False),
        ("pegasus 1110 flying", "ogre 1111", True),
        ("pegasus 1110 flying", "chimera 1111", False),
        ("hippogriff 1110 flying", "pegasus 1111, man on pegasus1", True),
    ],
)
def test_an_attacker_is_safe_if_distant_or_if_neither_target_nor_its_partner_could_hit_back(west, east, is_safe):
    attacker, target = (f"{side.split()[0]}1" for side in (west, east))
    game = fight(west, east)
    assert results(game, f"attack {target} with {attacker} rolls 1") == ["AX"]
    assert (where(game, attacker) != "dead") == is_safe


def test_a_riders_mount_can_hit_back_for_it():
    game = fight("man 1110", "centaur 1111, man on centaur1")
    assert results(game, "attack man2 with man1 rolls 1") == ["AX"]
    assert where(game, "man1") == "dead"


def test_each_attacker_is_judged_alone():
    game = fight("amazon 1109, man 1110, harpy 1112", "giant 1111")
    assert results(game, "attack giant1 with amazon1 man1 harpy1 rolls 1") == ["AX"]
    assert list(game.state()["units"]) == ["amazon1", "harpy1", "giant1"]


def test_a_safe_attacker_does_not_retreat():
    game = fight("amazon 1109", "man 1111")
    assert results(game, "attack man1 with amazon1 rolls 2") == ["AR1"]
    assert (waiting(game), where(game, "amazon1")) == (None, "1109")


def test_the_attack_on_offer_is_by_all_who_can_join():
    game = fight("ogre 1110, amazon 1109, man 1108, hydra 1112, chimera 1211, goblin 1114", "centaur 1111, man 1115")
    attacks = [order for order in game.legal_orders() if order.startswith("attack")]
    assert attacks == ["attack centaur1 with ogre1 amazon1 hydra1*2 chimera1.lion"]
