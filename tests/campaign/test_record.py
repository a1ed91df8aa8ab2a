from hashlib import sha256

import pytest

from mythfire.campaign.record import KeptBattle, WarRecord
from tests.campaign.narrows import War, narrows_setup, operations
from tests.support import record as battle_record


def ended_council(**keys):
    record = WarRecord(narrows_setup(**keys))
    record.play("end")
    record.play("end")
    return record


@pytest.mark.parametrize(("keys", "seed"), [({"seed": 31}, 31), ({}, 0)])
def test_a_draw_is_a_hash_of_the_seed_and_its_number(keys, seed):
    hashes = [int(sha256(f"{seed}:{n}".encode()).hexdigest(), 16) for n in range(1, 5)]
    assert ended_council(**keys).steps[-1].rolls == tuple(each % 6 + 1 for each in hashes)


def test_given_draws_are_counted_as_if_they_had_been_drawn():
    drawn, given = ended_council(), WarRecord(narrows_setup())
    given.play("end")
    given.play("end rolls 1 1 1 1")
    for order in ("pass", "pass", "end", "end", "end", "end"):
        assert drawn.play(order).rolls == given.play(order).rolls
    assert drawn.steps[-1].rolls


def test_units_are_numbered_by_kind_in_the_order_listed():
    war = War(fleets={"cove": {"guild": 1}, "quay": {"crown": 1}}, hosts={"keep": ["man", "ogre"], "quay": ["man"]})
    assert war["units"] == {"man1": "keep", "ogre1": "keep", "man2": "quay", "ship1": "cove", "ship2": "quay"}


def test_undo_goes_back_order_by_order_to_the_opening():
    record = War(west={"influence": 9}).play("invest", "sway grove 4", "end").record
    while not record.why_not_undo():
        record.undo()
    assert record.position == record.position_after(0)


def test_undo_stops_at_a_die():
    record = operations(hosts={"meadow": ["giant"]}).play("march ada meadow ford farm with giant1", "pass").record
    record.undo()
    assert "die" in record.why_not_undo()


def test_undo_stops_at_a_council_revealed_without_any_die():
    record = War(holders={"amber": "neutral", "mine": "neutral"}).hold_council().record
    assert "revealed" in record.why_not_undo()


def test_undo_stops_at_a_battle_once_it_is_joined_and_at_its_result():
    war = operations(hosts={"meadow": ["man"], "ford": ["ogre"]}).play("march ada meadow ford with man1", "stand")
    assert war.record.why_not_undo() is None
    war.record.battles[2] = KeptBattle.of(battle_record("man 1107", "ogre 1511"))
    assert "battle" in war.record.why_not_undo()
    assert "battle" in war.play("result draw").record.why_not_undo()
    assert war.play("pass").record.why_not_undo() is None


def test_a_copy_is_played_on_without_its_original():
    record = War().play("end").record
    record.copy().play("end")
    assert len(record.steps) == 1


def test_a_branch_keeps_the_dice_so_far():
    record = ended_council(seed=1)
    record.play("pass")
    assert [str(step) for step in record.branch(2, 2, "Another way").steps] == [str(step) for step in record.steps[:2]]


def test_each_year_starts_after_the_last_winters_end():
    assert operations().to_spring().hold_council().to_spring().record.year_starts() == [0, 4, 10]
