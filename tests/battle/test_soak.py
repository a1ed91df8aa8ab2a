"""A few of the battles that benchmarks/soak.py plays by the thousand."""

from tests.trials.soak import checked_battle, sights


def test_random_battles_on_generated_maps_keep_the_invariants_and_replay_equal(tmp_path):
    seen = {sight for number in range(0, 60, 3) for sight in sights(checked_battle(number, tmp_path / "battle.yaml"))}
    assert seen >= {"spreads", "rolls of fire", "prayers", "retreats", "replacements", "mountings and dismountings"}
