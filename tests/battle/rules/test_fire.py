"""S3, with the prayers (S2) and the order of results (R1) that only fire brings."""

from tests.support import allowed, fight, play, refused, results, rolls, tables_with, waiting, where


def struck(game, order):
    return [f"{roll['targets'][0]} at {roll['attack']}" for roll in rolls(game, order)]


def test_fire_names_one_target():
    assert refused(fight("dragon 1109", "man 1110, man 1210"), "attack man1 man2 with dragon1") == "S3"


def test_fire_rolls_for_ground_unit_rider_air_unit_and_rider_and_then_for_the_hex_beyond():
    game = fight(
        "dragon 1109, hippogriff 1111 flying, unicorn 1111, amazon on unicorn1, ogre 1210",
        "pegasus 1110 flying, icarus on pegasus1, centaur 1110, man on centaur1",
    )
    assert struck(game, "attack pegasus1 with dragon1") == [
        "pegasus1 at 3",
        "centaur1 at 3",
        "man1 at 3",
        "icarus1 at 3",
        "unicorn1 at 2",
        "amazon1 at 2",
        "hippogriff1 at 2",
    ]


def test_others_join_only_the_main_roll():
    game = fight("dragon 1109, ogre 1210", "centaur 1110, man on centaur1")
    assert struck(game, "attack centaur1 with ogre1 dragon1") == ["centaur1 at 7", "man1 at 3"]


def test_each_breather_makes_all_its_extra_rolls_in_the_order_named():
    game = fight("dragon 1109, chimera 1210", "centaur 1110, man on centaur1, ogre 1111, ogre 1011")
    assert struck(game, "attack centaur1 with chimera1.dragon dragon1") == [
        "centaur1 at 5",
        "man1 at 2",
        "man1 at 3",
        "ogre1 at 2",
    ]


def test_fire_goes_straight_on_along_a_slant():
    game = fight("dragon 1010", "man 1110, man 1211, man 1210, man 1111")
    assert struck(game, "attack man1 with dragon1") == ["man1 at 3", "man2 at 2"]


def test_fire_ends_at_the_rim():
    assert struck(fight("dragon 1101", "man 1100"), "attack man1 with dragon1") == ["man1 at 3"]


def test_a_chimeras_other_heads_breathe_nothing():
    game = fight("chimera 1109", "centaur 1110, man on centaur1")
    assert struck(game, "attack centaur1 with chimera1.lion") == ["centaur1 at 3"]


def test_an_extra_roll_has_its_own_terrain_cover_and_hero_dice():
    game = fight("dragon 1109, hero 1111", "ogre 1110", terrain={"woods": ["1111"]})
    assert refused(game, "attack ogre1 with dragon1 rolls 3 6") == "T2"
    _, extra = rolls(game, "attack ogre1 with dragon1 rolls 3 6 5")
    assert (extra["odds"], extra["column"], extra["die"]) == (-1, -2, 4)


def test_a_hero_that_joins_adds_no_die_to_an_extra_roll():
    game = fight("dragon 1109, hero 1210", "ogre 1110, man 1111")
    assert [roll["die"] for roll in rolls(game, "attack ogre1 with dragon1 hero1 rolls 1 2 3")] == [2, 3]


def test_an_extra_roll_causes_no_fear():
    game = fight("dragon 1109, skeleton 1210", "ogre 1110, hero 1111, pegasus 1110 flying, man on pegasus1")
    assert results(game, "attack ogre1 with dragon1 skeleton1 rolls 3 2 1 3 3") == ["NR"] * 4
    assert waiting(game) is None


def test_an_extra_roll_never_harms_the_breather():
    game = fight("dragon 1109", "ogre 1110, dragon 1110 flying")
    assert results(game, "attack ogre1 with dragon1 rolls 3 1") == ["NR", "AX"]
    assert where(game, "dragon1") == "1109"


def test_every_roll_is_made_even_by_a_breather_that_the_main_roll_destroys():
    game = fight("dragon 1109", "ogre 1110, man 1111")
    assert results(game, "attack ogre1 with dragon1 rolls 1 6") == ["AX", "DX"]
    assert list(game.state()["units"]) == ["ogre1"]


def test_extra_rolls_neither_count_as_an_attack_nor_are_barred_by_one():
    game = fight("dragon 1109, man 1112, man 1210", "ogre 1110, pegasus 1110 flying, minotaur 1111")
    assert results(game, "attack minotaur1 with man1 rolls 5") == ["NR"]
    assert len(rolls(game, "attack pegasus1 with dragon1 rolls 2 3 3")) == 3
    assert allowed(game, "attack ogre1 with man2")


def test_a_burned_friend_retreats_from_the_breather():
    game = fight("dragon 1108, man 1110", "ogre 1109")
    assert results(game, "attack ogre1 with dragon1 rolls 3 2") == ["NR", "DR1"]
    assert waiting(game) == "man1: 1011 1111 1211"


def test_two_dragons_face_to_face_burn_each_other():
    game = fight("dragon 1109, dragon 1111", "man 1110")
    assert struck(game, "attack man1 with dragon1 dragon2") == ["man1 at 6", "dragon2 at 2", "dragon1 at 2"]


def test_a_prayer_on_a_unit_stands_for_the_first_extra_roll_against_it():
    game = fight("dragon 1109, dragon 1210, hero 0310", "centaur 1110, man on centaur1")
    made = rolls(game, "attack centaur1 with dragon1 dragon2 pray 6 on man1 rolls 2 3")
    assert [roll["die"] for roll in made] == [2, 6, 3]


def test_a_prayer_on_a_unit_needs_an_extra_roll_against_it():
    game = fight("dragon 1109, hero 0310", "ogre 1110, man 1111")
    assert refused(game, "attack ogre1 with dragon1 pray 6 on ogre1") == "S2"
    assert refused(game, "attack ogre1 with dragon1 pray 6 on hero1") == "S2"


def test_retreats_go_by_roll():
    game = fight("dragon 1109", "harpy 1110, ogre 1110")
    assert results(game, "attack harpy1 with dragon1 rolls 2 4") == ["DR2", "DR1"]
    assert waiting(game).startswith("harpy1")
    assert waiting(play(game, "retreat harpy1 1112")).startswith("ogre1")


def burned_twice(dice):
    """The Ogre is rolled for by the Dragon to its north, the Man behind it, and the Ogre by the Dragon northeast."""
    game = fight("dragon 1109, dragon 1210", "harpy 1110, ogre 1110, man 1111")
    return game, results(game, f"attack harpy1 with dragon1 dragon2 rolls 6 {dice}")[1:]


def test_of_equal_retreats_a_unit_takes_the_first():
    game, extra = burned_twice("4 2 4")
    assert extra == ["DR1", "DR1", "DR1"]
    assert waiting(game) == "ogre1: 1011 1211"


def test_the_worst_result_counts_and_gives_the_unit_its_place_in_the_order():
    game, extra = burned_twice("4 2 5")
    assert extra == ["DR1", "DR1", "DR2"]
    assert waiting(game).startswith("man1")
    assert waiting(play(game, "retreat man1 1212")) == "ogre1: 0909 0910 0911 1012 1112"


def test_destruction_outweighs_a_retreat():
    game, extra = burned_twice("5 6 6")
    assert extra == ["DR2", "DX", "DX"]
    assert where(game, "ogre1") == "dead"


def test_a_fallen_rider_retreats_from_where_it_was_set_down():
    game = fight("dragon 1109", "pegasus 1110 flying, hero on pegasus1", terrain={"lake": ["1110"]})
    assert results(game, "attack pegasus1 with dragon1 rolls 6 3 3") == ["DX", "DR1"]
    game.play("retreat hero1 1111")
    assert waiting(game) == "hero1: 1012 1112 1212"


def test_a_pair_takes_the_longer_retreat_in_that_retreats_direction():
    game = fight("dragon 1109, chimera 1210", "harpy 1110, centaur 1110, hero on centaur1")
    made = results(game, "attack harpy1 with dragon1 chimera1.dragon rolls 6 3 2 2 3 5 5")
    assert made == ["DX", "DR1", "NR", "NR", "DR2"]
    assert waiting(game) == "centaur1: 0909 0910 0911 1012 1112"


def test_a_pair_goes_at_the_earlier_of_its_places():
    game = fight("dragon 1109", "pegasus 1110 flying, hero on pegasus1, ogre 1110")
    assert results(game, "attack pegasus1 with dragon1 rolls 3 4 4 4") == ["DR1", "DR1", "DR2"]
    assert waiting(game) == "pegasus1: 0911 1012 1112 1212 1311"


def test_a_pair_with_equal_retreats_takes_the_first():
    game = fight("dragon 1109, chimera 1210", "harpy 1110, centaur 1110, hero on centaur1")
    made = results(game, "attack harpy1 with dragon1 chimera1.dragon rolls 6 3 2 2 3 4 4")
    assert made == ["DX", "DR1", "NR", "NR", "DR1"]
    assert waiting(game) == "centaur1: 1011 1111 1211"


def test_a_rider_that_can_drop_straight_down_does_so_before_another_picks_a_hex():
    east = "pegasus 1110 flying, man on pegasus1, pegasus 1111 flying, man on pegasus2"
    game = fight("dragon 1109", east, terrain={"lake": ["1110"]})
    assert results(game, "attack pegasus1 with dragon1 rolls 6 1 6 2") == ["DX", "NR", "DX", "DR1"]
    assert (where(game, "man2"), waiting(game)) == ("1111", "man1: 1010 1011 1210 1211")


def with_salamander(east, **attack):
    salamander = {"cost": 1, "size": "small", "defense": 1, "walk": 3, "attacks": [{"fire": True} | attack]}
    return fight("salamander 1109, ogre 1210", east, tables=tables_with(creatures={"salamander": salamander}))


def test_fire_passes_over_what_its_attack_could_not_hit():
    game = with_salamander("centaur 1110, man on centaur1, harpy 1110", strength=2)
    assert struck(game, "attack centaur1 with salamander1") == ["centaur1 at 2", "man1 at 2"]


def test_fire_too_weak_to_attack_alone_makes_no_extra_roll():
    game = with_salamander("centaur 1110, man on centaur1", strength=0.5)
    assert struck(game, "attack centaur1 with salamander1 ogre1") == ["centaur1 at 4"]
