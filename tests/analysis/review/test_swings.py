from concurrent.futures import CancelledError
from itertools import pairwise, product

import pytest

from mythfire.analysis.review import wording
from mythfire.analysis.review.review import reviewing
from mythfire.battle.model.dice import FACES
from mythfire.battle.model.sides import Side
from mythfire.common.words import whole_percent
from tests.analysis.review.reviewed import AMBUSH, PUNISHED, RASH, random_review, review_of
from tests.support import record


@pytest.fixture(scope="module", params=range(2))
def review(request):
    return random_review(request.param)


def test_the_swings_cover_the_battle_and_their_parts_add_up(review):
    for swings in (review.parts, review.turns):
        assert (swings[0].start, swings[-1].end) == (0, len(review.record.steps))
        assert all((first.end, first.after) == (second.start, second.before) for first, second in pairwise(swings))
    for turn in review.turns:
        shares = [share for part in turn.parts for share in (part.decisions, part.dice)]
        assert turn.before + sum(shares) == pytest.approx(turn.after)
    assert review.opening + sum(review.decisions.values()) + review.dice == pytest.approx(review.closing)


def test_the_figures_that_a_player_reads_add_up_too(review):
    for turn in review.turns:
        before, after = (int(each[:-1]) for each in wording.swing_words(turn.side, turn).split(" to "))
        assert before + sum(wording.split_for(turn.side, turn)) + wording.retreats_for(turn.side, turn) == after
    way = whole_percent(review.closing) - whole_percent(review.opening)
    assert [sum(share for _, share in wording.chance_breakdown(review, side)) for side in Side] == [way, -way]


def test_the_same_battle_gets_the_same_review():
    review = random_review(0)
    again = review_of(review.record.branch(len(review.record.steps), seed=99, title=""))
    assert (again.parts, again.mistakes) == (review.parts, review.mistakes)


def last_part(armies, orders):
    return next(each for each in reviewing(record(*armies, orders=orders)) if each.is_charted).parts[-1]


@pytest.mark.parametrize(
    ("armies", "orders", "dice"),
    [
        (("ogre 1110, man 1109", "minotaur 1111, man 1510"), ["end", "attack minotaur1 with ogre1"], 1),
        (("hero 1110, man 1109", "minotaur 1111, man 1510"), ["end", "attack minotaur1 with hero1"], 2),
        (("dragon 1110, man 1109", "ogre 1111, man 1112"), ["end", "attack ogre1 with dragon1"], 2),
        (("ogre 1110, man 0310", "minotaur 1310, man 1510"), ["rally ogre1"], 1),
    ],
    ids=["one die", "a Hero's two", "fire", "a rally"],
)
def test_over_every_throw_the_dice_come_to_nothing_and_the_decision_is_the_same(armies, orders, dice):
    *before, rolled = orders
    throws = (" ".join(map(str, throw)) for throw in product(FACES, repeat=dice))
    parts = [last_part(armies, [*before, f"{rolled} rolls {throw}"]) for throw in throws]
    assert sum(part.dice for part in parts) == pytest.approx(0)
    assert parts[0].dice < 0 < parts[-1].dice
    assert [part.decisions for part in parts] == pytest.approx([parts[0].decisions] * len(parts))


def test_a_prayer_is_a_decision_and_no_luck():
    armies = "hero 1110, man 1109", "ogre 1111, man 1510"
    assert last_part(armies, ["end", "attack ogre1 with hero1 pray 6"]).dice == 0


def test_fire_with_too_many_outcomes_to_try_is_still_split():
    west = "dragon 1109, dragon 1010, dragon 1210, man 0310"
    east = "ogre 1110, harpy 1110, ogre 1111, harpy 1111, ogre 1211, harpy 1211, ogre 1011, harpy 1011"
    order = "attack ogre1 with dragon1 dragon2 dragon3 rolls"
    best, worst = (last_part((west, east), ["end", order + f" {face}" * 10]) for face in (6, 1))
    assert worst.dice < 0 < best.dice
    assert best.decisions == pytest.approx(worst.decisions)


def test_turning_points_name_their_cause():
    battle = record(*AMBUSH, orders=RASH + PUNISHED)
    rash, punished = review_of(battle).turning_points
    assert (wording.swing_cause(battle, rash), wording.turn_story(battle, rash)) == ("Costly play", "Nobody attacked.")
    assert (punished.side, wording.turn_story(battle, punished)) == (Side.EAST, "West lost the Hero.")


def test_a_resignation_is_the_decision_of_who_resigns():
    battle = record(*AMBUSH, orders=["walk hero1 0809", "resign east"])
    last = review_of(battle).turns[-1]
    assert (last.side, last.after, last.dice, wording.swing_cause(battle, last)) == (Side.EAST, 1, 0, "Resigned")


def test_progress_only_rises_and_a_pause_can_call_the_work_off():
    battle = record(*AMBUSH, orders=RASH + PUNISHED)
    progress = [each.progress for each in reviewing(battle)]
    assert progress == sorted(progress)
    assert (progress[0], progress.count(1), progress[-1]) == (0, 1, 1)

    def give_up():
        raise CancelledError

    with pytest.raises(CancelledError):
        next(reviewing(battle, give_up))
