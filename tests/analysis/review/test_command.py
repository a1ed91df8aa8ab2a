import json

import pytest

from mythfire.cli import main
from tests.analysis.review.reviewed import AMBUSH, PUNISHED, RASH
from tests.support import battle_text, written


@pytest.fixture
def review(tmp_path, capsys):
    def run(orders, *flags, **keys):
        status = main(["review", str(written(tmp_path, battle_text(*AMBUSH, orders=orders, **keys))), *flags])
        return status, *capsys.readouterr()

    return run


def test_it_prints_the_chart_the_turning_points_and_the_better_order(review):
    status, out, errors = review([*RASH, *PUNISHED, "resign west"], title="Ambush")
    assert (status, errors) == (0, "")
    assert out.startswith("Ambush\nEast wins a major victory in turn 2.\n\nWest's chance to win\n")
    for words in ("Turn 1, West: Costly play", "West lost the Hero.", "The Hero's move (order 1)", "Better: "):
        assert words in out


def test_json_gives_the_same_with_orders_that_a_file_can_hold(review):
    status, out, _ = review([*RASH, *PUNISHED, "resign west"], "--json")
    found = json.loads(out)
    assert (status, found["closing"], found["refused"]) == (0, 0, None)
    assert found["opening"] + sum(found["decisions"].values()) + found["dice"] == pytest.approx(0, abs=1e-3)
    assert [(turn["side"], turn["end"]) for turn in found["turns"]] == [("west", 3), ("east", 8), ("west", 9)]
    first = found["mistakes"][0]
    assert (first["at"], first["played"]["orders"]) == (0, ["walk hero1 1210"])
    assert review(first["better"]["orders"] + first["then"])[0] == 0


def test_a_refused_order_ends_the_review_with_status_1(review):
    status, out, errors = review([*RASH, "walk hero1 1110"])
    assert (status, "The Hero's move" in out) == (1, True)
    assert "battle.yaml, line 7" in errors
    status, out, _ = review([*RASH, "walk hero1 1110"], "--json")
    assert (status, json.loads(out)["refused"]["order"]) == (1, 4)


def test_a_file_that_cannot_be_read_gives_status_2(review):
    status, out, errors = review(RASH, points="many")
    assert (status, out, "battle.yaml, line 8" in errors) == (2, "", True)
    status, out, _ = review(RASH, "--json", points="many")
    assert (status, list(json.loads(out))) == (2, ["error"])


def test_a_battle_that_has_not_begun_has_nothing_to_review(capsys):
    assert main(["review", "the-ford"]) == main(["review", "the-ford", "--json"]) == 0
    *_, words, data = capsys.readouterr().out.splitlines()
    assert "nothing to review" in words
    assert json.loads(data)["turns"] == []
