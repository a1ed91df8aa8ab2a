"""What holds in every war."""

from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from mythfire.battle.model.refusal import Refusal
from mythfire.campaign.model.events import WarEvent
from mythfire.campaign.model.orders import CouncilOrder, WarOrder
from mythfire.campaign.record import WarRecord
from mythfire.campaign.rules import referee
from mythfire.campaign.rules.council.orders import seen_by
from mythfire.campaign.rules.legal_orders import legal_orders
from mythfire.campaign.text.chronicle import sentence
from mythfire.campaign.text.notation import parse_war_order
from mythfire.files.formats.campaign.state_json import war_json
from tests.campaign.random_wars import SEEDS, all_steps, random_war, with_little_influence


def test_the_random_wars_give_every_kind_of_order_but_resigning():
    given = {type(step.order) for _, step in all_steps()}
    assert [kind.__name__ for kind in get_args(WarOrder) if kind not in given] == ["Resign"]


def test_every_listed_order_can_be_played_and_its_text_reads_back():
    for position, _ in Random(1).sample(list(all_steps()), 50):
        for order in legal_orders(with_little_influence(position)):
            assert not isinstance(referee.play(position, order, lambda faces: faces), Refusal)
            assert parse_war_order(str(order)) == (order, ())


def test_a_finished_war_lists_no_order():
    assert legal_orders(random_war(0).position) == []


def test_every_played_order_reads_back_with_its_draws():
    for _, step in all_steps():
        assert parse_war_order(str(step)) == (step.order, step.rolls)


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_refused_order_changes_nothing_not_even_the_next_draw(seed):
    original, chance = random_war(seed), Random(seed)
    record = WarRecord(original.setup)
    for step in original.steps:
        others = [str(each) for each in chance.sample(original.steps, 3)]
        for order in [f"{step.order} rolls 99", *filter(record.check, others)]:
            assert isinstance(record.play(order), Refusal)
        assert record.play(step.order) == step


@pytest.mark.parametrize("seed", SEEDS)
def test_a_war_replays_from_its_written_orders_whatever_the_seed(seed):
    original = random_war(seed)
    again = WarRecord(replace(original.setup, seed=seed + 1000))
    for step in original.steps:
        replayed = again.play(str(step))
        assert (replayed.position._replace(setup=original.setup), replayed.events) == (step.position, step.events)


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_later_orders_never_change_an_earlier_position(seed):
    record = WarRecord(random_war(seed).setup)
    as_they_were = [war_json(record.play(step.order).position) for step in random_war(seed).steps]
    assert [war_json(step.position) for step in record.steps] == as_they_were


def test_every_figure_stays_within_its_bounds():
    for _, step in all_steps():
        position = step.position
        assert all(it.treasury >= 0 and it.resentment >= 0 and 0 <= it.will <= 12 for it in position.states.values())
        assert all(it.influence >= 0 and it.renown >= 0 for it in position.sides.values())
        assert all(min(it.stakes) >= 0 and 0 <= it.manpower <= 2 for it in position.people.values())


def test_a_states_ships_lie_only_in_its_sides_spaces():
    for _, step in all_steps():
        position = step.position
        for state in position.theatre.states.values():
            assert all(position.holders[ship.space] is state.side for ship in position.troops.ships_of(state.name))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lost_units_number_is_never_used_again(seed):
    record, lost = random_war(seed), set()
    for done, step in enumerate(record.steps):
        lost |= record.position_after(done).troops.by_id.keys() - step.position.troops.by_id.keys()
        assert lost.isdisjoint(step.position.troops.by_id)


def test_a_councils_order_changes_nothing_that_the_enemy_sees():
    for before, step in all_steps():
        if isinstance(step.order, CouncilOrder):
            assert not step.events
            assert seen_by(step.position, before.side.enemy) == seen_by(before, before.side.enemy)
            assert seen_by(step.position, before.side).sides[before.side] == step.position.sides[before.side]


def test_every_kind_of_event_comes_up_and_has_a_sentence():
    told = [(type(event), sentence(event, before.setup)) for before, step in all_steps() for event in step.events]
    assert {kind for kind, words in told if words} == set(get_args(WarEvent))
    assert [words for _, words in told if words and (not words.endswith((".", "!")) or "None" in words)] == []
