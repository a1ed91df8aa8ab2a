import pytest

from mythfire.ai.battle.players import make_adviser
from mythfire.battle.model.orders import Move
from mythfire.battle.record import Record
from mythfire.play.assist.hint_reasons import reason_for
from tests.play.assist.positions import mingled, moving
from tests.support import record


def reason(position):
    adviser = make_adviser()
    return reason_for(position, adviser.decide(position), adviser)


@pytest.mark.parametrize(
    ("west", "east", "keys", "said"),
    [
        ("giant 1113, ogre 1107, hero 1010", "minotaur 1110", {}, "others have moved too, from there it can attack"),
        ("man 0510", "man 1810", {}, "It closes to"),
        ("ogre 0510", "man 1810", {}, "a rally costs nothing: 33.3% succeed."),
        ("man 1109", "giant 1110", {"orders": ["end"]}, "No attack that is left would gain more than it risks."),
        ("dragon 1109 flying, goblin 1111", "giant 1110", {"orders": ["end"]}, "the fire may burn one of yours."),
        ("hero 1109, ogre 1111", "giant 1110", {"orders": ["end"]}, "The prayer makes sure of a kill worth 4 points"),
    ],
)
def test_a_hint_gives_its_reason(west, east, keys, said):
    assert said in reason(moving(west, east, **keys))


def test_a_retreat_is_explained_by_what_sets_its_hex_apart():
    played = ["end", "attack man2 with man1 rolls 4"]
    position = record("man 1109", "man 1110", orders=played, terrain={"woods": ["1011"]}).position
    assert reason(position) == "The woods hex is the best of them to defend."


@pytest.mark.parametrize("seed", range(4))
def test_every_hint_of_a_battle_has_one_sentence_and_asking_changes_no_order(seed):
    battle, adviser, kinds = Record(mingled(seed, (5, 5), 5).setup), make_adviser(), set()
    while not battle.position.outcome and battle.position.turn <= 3:
        order = adviser.decide(battle.position)
        words = reason_for(battle.position, order, adviser)
        assert (words[0].isupper(), words.endswith("."), ". " in words) == (True, True, False)
        assert adviser.decide(battle.position) == order
        kinds.add(type(battle.play(order).order))
    assert Move in kinds
