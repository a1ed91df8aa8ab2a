import pytest

from tests.trials.monkey import Monkey


@pytest.mark.parametrize("seed", range(3))
def test_random_clicks_and_keys_bring_no_error_and_lose_no_battle(seed):
    monkey = Monkey(seed)
    monkey.sit(200)
    assert len(monkey.screens) > 3
