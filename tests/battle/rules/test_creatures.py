"""S1, S2 and S4 to S7. Fire has a file of its own."""

import pytest

from tests.support import allowed, battle, fight, play, refused, results, rolls, tables_with, waiting, where


def die(game, order):
    return rolls(game, order)[0]["die"]


def test_a_group_with_a_hero_keeps_the_higher_of_two_dice():
    game = fight("hero 1110, hero 1211, man 1112", "giant 1111")
    assert refused(game, "attack giant1 with hero1 man1 rolls 2") == "T2"
    assert die(game, "attack giant1 with hero1 hero2 man1 rolls 2 5") == 5


def test_a_hero_among_the_targets_makes_it_the_lower():
    assert die(fight("ogre 1110", "hero 1111, man 1211"), "attack man1 hero1 with ogre1 rolls 5 2") == 2


def test_a_hero_in_the_saddle_does_nothing_for_its_mount():
    assert die(fight("ogre 1110", "centaur 1111, hero on centaur1"), "attack centaur1 with ogre1 rolls 5") == 5


def test_heroes_duel_alone_and_with_one_die():
    game = fight("hero 1110, man 1112", "hero 1111")
    assert refused(game, "attack hero2 with hero1 man1") == "S1"
    assert die(game, "attack hero2 with hero1 rolls 3") == 3


def test_against_a_hero_the_attack_on_offer_is_the_stronger_of_the_duel_and_the_rest():
    assert "attack hero2 with hero1" in fight("hero 1110, man 1112", "hero 1111").legal_orders()
    assert "attack hero2 with ogre1" in fight("hero 1110, ogre 1112", "hero 1111").legal_orders()


def test_a_side_prays_once_a_battle():
    game = play(battle("hero 0310, ogre 1110", "man 1112, hero 2010"), "rally ogre1 pray 6", "walk ogre1 1111", "end")
    assert game.state()["prayed"] == {"west": True, "east": False}
    assert refused(game, "attack man1 with ogre1 pray 6") == "S2"
    assert allowed(play(game, "end", "end"), "attack ogre1 with man1 pray 6")


def test_a_prayer_needs_a_living_hero():
    game = fight("hero 1110, man 1112", "giant 1109, man 1111")
    assert allowed(game, "attack man2 with man1 pray 6")
    assert results(game, "attack giant1 with hero1 rolls 1 1") == ["AX"]
    assert refused(game, "attack man2 with man1 pray 6") == "S2"


def test_a_prayer_stands_for_both_dice_and_cover_still_applies():
    game = fight("hero 0310, amazon 1109", "hero 1111", terrain={"village": ["1111"]})
    assert refused(game, "attack hero2 with amazon1 pray 6 rolls 6") == "T2"
    assert die(game, "attack hero2 with amazon1 pray 6") == 5


def test_the_gods_stay_out_of_a_duel():
    assert refused(fight("hero 1110", "hero 1111"), "attack hero2 with hero1 pray 6") == "S2"


def test_a_prayer_may_name_a_bad_face():
    game = play(battle("hero 0310, ogre 1110", "man 2010"), "rally ogre1 pray 1")
    assert refused(game, "walk ogre1 1111") == "L1"


def test_a_chimeras_attacks_are_named_and_go_at_different_hexes():
    game = fight("chimera 1110", "centaur 1111, man on centaur1, man 1109")
    assert refused(game, "attack man2 with chimera1") == "S4"
    assert refused(game, "attack man2 with chimera1.goat") == "S4"
    assert refused(game, "attack man2 with chimera1.lion chimera1.snake") == "S4"
    assert results(game, "attack centaur1 with chimera1.lion rolls 2") == ["NR"]
    assert refused(game, "attack man1 with chimera1.snake") == "S4"
    assert refused(game, "attack man2 with chimera1.lion") == "C1"
    assert allowed(game, "attack man2 with chimera1.snake")


@pytest.mark.parametrize(("target", "most"), [("man", 1), ("centaur", 2), ("ogre", 5)])
def test_a_targets_size_limits_a_hydras_heads(target, most):
    game = fight("hydra 1110", f"{target} 1111")
    assert refused(game, f"attack {target}1 with hydra1*{most + 1}") == "S5"
    assert rolls(game, f"attack {target}1 with hydra1*{most}")[0]["attack"] == most


def test_heads_not_used_stay_free_for_other_targets():
    game = fight("hydra 1110", "ogre 1111, ogre 1109")
    assert results(game, "attack ogre1 with hydra1*3 rolls 3") == ["NR"]
    assert refused(game, "attack ogre2 with hydra1*3") == "S5"
    assert "attack ogre2 with hydra1*2" in game.legal_orders()


def test_each_hydra_has_its_own_limit_of_heads():
    assert rolls(fight("hydra 1110, hydra 1112", "man 1111"), "attack man1 with hydra1 hydra2")[0]["attack"] == 2


@pytest.mark.parametrize(("face", "result", "retreats"), [(2, "AR1", False), (4, "DR1", False), (5, "DR2", True)])
def test_a_minotaur_ignores_a_retreat_of_one_hex(face, result, retreats):
    game = fight("minotaur 1110", "minotaur 1111")
    assert results(game, f"attack minotaur2 with minotaur1 rolls {face}") == [result]
    assert bool(waiting(game)) == retreats


ONE_STEP, TWO_STEPS = "1011 1111 1211", "0911 1012 1112 1212 1311"


@pytest.mark.parametrize(
    ("face", "result", "options"), [(3, "NR", ONE_STEP), (4, "DR1", TWO_STEPS), (5, "DR2", TWO_STEPS)]
)
def test_a_skeleton_frightens_a_man_one_hex_farther(face, result, options):
    game = fight("skeleton 1109", "man 1110")
    assert results(game, f"attack man1 with skeleton1 rolls {face}") == [result]
    assert waiting(game) == f"man1: {options}"


@pytest.mark.parametrize(("target", "dice"), [("hero", "4 4"), ("goblin", "3")])
def test_heroes_and_monsters_feel_no_fear(target, dice):
    game = fight("skeleton 1109", f"{target} 1110")
    assert results(game, f"attack {target}1 with skeleton1 rolls {dice}") == ["NR"]
    assert waiting(game) is None


def test_fear_is_judged_for_each_target():
    game = fight("skeleton 1109, amazon 1108", "goblin 1210, man 1110")
    assert results(game, "attack goblin1 man1 with skeleton1 amazon1 rolls 3") == ["NR"]
    assert waiting(game) == f"man1: {ONE_STEP}"
    assert waiting(play(game, "retreat man1 1111")) is None


def test_a_result_that_a_safe_attacker_ignores_causes_no_fear():
    ghost = {"cost": 1, "size": "small", "defense": 1, "fly": 4, "attacks": [{"strength": 1, "fear": True}]}
    game = fight("ghost 1109", "man 1110", tables=tables_with(creatures={"ghost": ghost}))
    assert results(game, "attack man1 with ghost1 rolls 2") == ["AR1"]
    assert (waiting(game), where(game, "man1")) == (None, "1110")


def test_what_a_creature_does_comes_from_the_tables_and_not_its_name():
    bull = {"cost": 1, "size": "small", "defense": 1, "walk": 4, "attacks": [{"strength": 1}]}
    tables = tables_with(creatures={"minotaur": bull, "sea-bull": bull | {"traits": ["steadfast"]}})
    game = fight("ogre 1109", "sea-bull 1210, minotaur 1110", tables=tables)
    assert results(game, "attack sea-bull1 minotaur1 with ogre1 rolls 2") == ["DR1"]
    assert waiting(game) == f"minotaur1: {ONE_STEP}"
