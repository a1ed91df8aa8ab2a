import json
import sys

import pytest

from mythfire.analysis.balance import battles
from mythfire.analysis.balance.battles import PairingResult
from mythfire.battle.model.sides import Side
from mythfire.cli import main

TABLES = """
mythfire: tables 1
creatures:
  champion: {cost: 4.5, size: small, defense: 4, walk: 8, traits: [self-directed], attacks: [{strength: 8}]}
  idler: {cost: 4.5, size: small, defense: 2, walk: 8, traits: [self-directed], attacks: [{strength: 1}]}
combat:
  -1: [NR, NR, NR, NR, NR, DX]
  1: [NR, NR, DX, DX, DX, DX]
terrain:
  clear: {cost: 1}
"""


@pytest.fixture
def balance(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(flags, tables=TABLES):
        (tmp_path / "mine.yaml").write_text(tables, encoding="utf-8")
        return main(["balance", "--tables", "mine.yaml", "--level", "easy", *flags.split()]), *capsys.readouterr()

    return run


@pytest.fixture
def _sums_decide(monkeypatch):
    def fight(arena, bout):
        west, east = (sum(creature.defense for creature in army) for army in (bout.west, bout.east))
        return PairingResult(0.5, (west - east) / 20, list(Side)[bout.seed % 2])

    monkeypatch.setattr(battles, "fight", fight)


def test_real_battles_show_the_better_army_and_the_same_for_any_jobs(balance):
    status, printed, errors = balance("--armies --games 80 --jobs 1 --json")
    one_kind = json.loads(printed)["one_kind"]
    assert (status, errors, one_kind["idler"]["units"], one_kind["idler"]["games"]) == (0, "", {"idler": 4}, 4)
    assert one_kind["champion"]["score"] > 0.5 > one_kind["idler"]["score"]
    assert balance("--armies --games 80 --jobs 2 --json")[1] == printed


def test_normal_is_the_judge_unless_another_is_named(monkeypatch):
    levels = set()
    monkeypatch.setattr(battles, "fight", lambda arena, _: levels.add(arena.level) or PairingResult(1, 0, Side.WEST))
    assert (main(["balance", "--armies", "--games", "1", "--jobs", "1"]), levels) == (0, {"normal"})


def test_a_terminal_is_shown_progress(balance, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, printed, errors = balance("--armies --games 20 --jobs 1")
    assert "10 of 20 games" in errors
    assert "in 1 game: champion 4" in printed


@pytest.mark.usefixtures("_sums_decide")
def test_worths_are_printed_and_drawn(balance, tmp_path):
    status, printed, errors = balance("--games 30 --jobs 1 --json --chart worth.svg")
    result = json.loads(printed)
    assert (status, errors, result["games"], result["first_player"]["games"]) == (0, "", 30, 20)
    assert result["creatures"]["champion"] == {"cost": 4.5, "worth": 1.3333, "interval": [1.3333, 1.3333]}
    assert "Champion" in (tmp_path / "worth.svg").read_text(encoding="utf-8")


@pytest.mark.usefixtures("_sums_decide")
def test_a_chart_that_cannot_be_written_after_all_does_not_cost_the_figures(balance, monkeypatch, tmp_path):
    fight = battles.fight
    monkeypatch.setattr(battles, "fight", lambda *bout: (tmp_path / "charts").touch() or fight(*bout))
    status, printed, errors = balance("--games 30 --jobs 1 --chart charts/worth.svg")
    assert (status, "too cheap" in printed) == (2, True)
    assert "worth.svg: The chart cannot be written" in errors


@pytest.mark.parametrize(
    ("tables", "complaint"),
    [
        (TABLES, "Play more of them with --games"),
        (TABLES.replace("cost: 4.5", "cost: 40"), "no army that can be bought for 20 points"),
        (TABLES.replace("defense: 4", "defense: much"), "mine.yaml"),
    ],
    ids=["too few games", "no army", "a faulty file"],
)
def test_what_cannot_be_measured_is_explained(balance, tables, complaint):
    status, printed, errors = balance("--games 2 --jobs 1", tables)
    assert (status, printed) == (2, "")
    assert complaint in errors
