"""Each side answers for its own decisions, and nobody for a hint."""

from random import Random

import pytest

from mythfire.ai.battle.players import make_adviser, make_player
from mythfire.analysis.review import wording
from mythfire.analysis.review.report import review_lines
from mythfire.analysis.review.swings import Activity
from mythfire.battle.model.orders import Move
from mythfire.battle.model.position import Phase
from mythfire.battle.model.setup import Seat
from mythfire.battle.model.sides import Side
from mythfire.battle.rules.legal_orders import phase_orders
from mythfire.geometry.hexes import distance
from tests.analysis.review.reviewed import AMBUSH, random_review, review_of
from tests.support import record

ARMIES = (
    "hero 0810, ogre 0710, amazon 0709, minotaur 0711, centaur 0809",
    "minotaur 1410, giant 1411, man 1510, amazon 1409, pegasus 1511",
)


def test_a_purchase_is_charged_to_its_buyer_alone():
    battle = record(*AMBUSH, replacements=True, orders=["end"] * 4)
    for order in (next(order for order in phase_orders(battle.position) if order.kind == "man"), "end", "end"):
        battle.play(order)
    review = review_of(battle)
    _, east, bought = review.eventful_turns
    assert (bought.side, bought.activity, wording.turn_story(battle, bought)) == (
        Side.WEST,
        Activity.BUYING,
        "West bought the Man.",
    )
    assert bought.decisions > 0
    assert east.decisions == review_of(battle.branch(4, 0, "")).turns[-1].decisions
    assert sum("Replacements" in line for line in review_lines(review)) == 1


@pytest.mark.parametrize("seed", range(4))
def test_a_turn_shows_neither_the_figures_nor_the_mistakes_of_the_enemys_retreats(seed):
    review = random_review(seed)
    for turn in review.turns:
        own = sum(part.decisions for part in turn.parts if part.side is turn.side)
        assert wording.split_for(Side.WEST, turn)[0] == pytest.approx(100 * own, abs=2.5)
        assert (review.worst_within(turn) or turn).side is turn.side


@pytest.mark.parametrize("orders", [["truce"], ["end", "end", "truce"]])
def test_a_truce_is_charged_to_the_side_that_was_ahead_whoever_is_to_move(orders):
    last = review_of(record("giant 0810, ogre 0710, man 0709", "man 1910", orders=orders)).turns[-1]
    assert (last.side, last.after) == (Side.WEST, 0.5)


def played_with_hints(seed, own_moves):
    """West follows the lamp, but for a rash start of each phase. Gives the places of the hints too."""
    battle, chance, hinted = record(*ARMIES, seed=seed, last_turn=4), Random(seed), set()
    adviser, enemy = make_adviser(), make_player("easy", seed)
    while not (position := battle.position).outcome:
        moves = [order for order in phase_orders(position) if isinstance(order, Move)]
        if position.chooser is Side.EAST:
            battle.play(enemy.decide(position))
        elif position.phase is Phase.MOVEMENT and moves and len(position.done.moved) < own_moves:
            foes = [unit.hex for unit in position.forces.of(Side.EAST)]
            rash = sorted(moves, key=lambda move: (move.unit != "hero1", min(distance(move.to, at) for at in foes)))
            battle.play(chance.choice(rash[:4]))
        else:
            hinted.add(len(battle.steps))
            battle.play(adviser.decide(position))
    return battle, hinted


@pytest.mark.parametrize("seed", range(3))
def test_a_battle_played_wholly_by_hints_has_no_mistake_and_no_costly_play(seed):
    battle, _ = played_with_hints(seed, own_moves=0)
    review = review_of(battle)
    assert [each for each in review.mistakes if each.side is Side.WEST] == []
    assert "Costly play" not in [
        wording.swing_cause(battle, turn) for turn in review.turning_points if turn.side is Side.WEST
    ]


def test_among_hints_only_the_players_own_moves_are_blamed():
    found = 0
    for seed in range(2):
        battle, hinted = played_with_hints(seed, own_moves=1)
        blamed = {each.at for each in review_of(battle).mistakes if each.side is Side.WEST}
        assert not blamed & hinted
        found += len(blamed)
    assert found


def test_the_point_of_view_is_that_of_who_played_and_not_of_the_last_seats():
    battle = record(*AMBUSH)
    battle.reseat(Side.WEST, Seat.EASY)
    for _ in range(8):
        battle.play("end")
    battle.reseat(Side.EAST, Seat.EASY)
    battle.play("end")
    assert wording.point_of_view(battle) is Side.EAST
