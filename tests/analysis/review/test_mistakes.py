import pytest

from mythfire.ai.battle.players import make_player
from mythfire.analysis.review import wording
from mythfire.analysis.review.preview import preview_of
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.referee import PlayedOrder
from tests.analysis.review.reviewed import AMBUSH, RASH, random_review, review_of
from tests.support import record


def mistakes(*armies, orders):
    return review_of(record(*armies, orders=orders)).mistakes


@pytest.mark.parametrize("seed", range(4))
def test_both_courses_of_every_mistake_are_legal_and_can_be_worded(seed):
    battle, found = random_review(seed).record, random_review(seed).mistakes
    assert found
    for mistake in found:
        assert mistake.side is battle.position_after(mistake.at).chooser
        for course in (mistake.played, mistake.better):
            branch = battle.branch(mistake.at, seed=1, title="")
            assert all(isinstance(branch.play(order), PlayedOrder) for order in (*course.orders, *mistake.then))
            assert all(wording.course_words(mistake, course) + wording.reasons(preview_of(mistake, course)))


def test_one_rash_move_among_sound_ones_is_the_one_that_is_named():
    battle = record(*AMBUSH, orders=["walk ogre1 0711", "walk hero1 1210", "walk amazon1 0708", "end"])
    (mistake,) = review_of(battle).mistakes
    assert (mistake.at, mistake.side, wording.mistake_topic(mistake)) == (1, Side.WEST, "The Hero's move")
    assert list(map(str, mistake.then)) == ["walk amazon1 0708"]
    assert mistake.better.loses < mistake.played.loses
    assert preview_of(mistake, mistake.played).threats
    assert not preview_of(mistake, mistake.better).threats


def test_a_foolish_attack_is_a_mistake_however_the_die_falls():
    armies = "pegasus 1110, man 0310, giant 0311", "giant 1111, man 1911"
    found = [mistakes(*armies, orders=["end", f"attack giant2 with pegasus1 rolls {face}"])[-1] for face in (1, 6)]
    assert found[0] == found[1]
    assert (found[0].at, list(map(str, found[0].better.orders))) == (1, ["end"])


def test_a_sound_attack_is_no_mistake_however_the_die_falls():
    armies = "giant 1110, man 1109", "minotaur 1111, man 1610"
    for face in (1, 6):
        assert all(
            each.at != 1 for each in mistakes(*armies, orders=["end", f"attack minotaur1 with giant1 rolls {face}"])
        )


def test_a_good_attack_left_unmade_is_a_mistake():
    battle = record("giant 1110, man 1109", "minotaur 1111, man 1610", orders=["end", "end"])
    mistake = review_of(battle).mistakes[-1]
    assert wording.course_words(mistake, mistake.better) == ["Attack the Minotaur with the Giant"]
    assert mistake.better.destroys > mistake.played.destroys == 0


def test_a_failed_rally_is_not_held_against_the_player():
    armies = "giant 1110, man 0310, amazon 0311", "minotaur 1310, man 1510"
    assert not mistakes(*armies, orders=["walk amazon1 0411", "rally giant1 rolls 1", "end"])


def test_a_phase_that_is_not_over_is_not_judged():
    assert not mistakes(*AMBUSH, orders=RASH[:1])


def test_the_adviser_finds_no_fault_with_itself():
    battle, adviser = record(*AMBUSH, seed=3), make_player("normal", seed=0)
    while not battle.position.outcome and battle.position.turn < 6:
        battle.play(adviser.decide(battle.position))
    assert battle.position.fallen
    assert not review_of(battle).mistakes
