import json
import re
import shlex
import sys
from pathlib import Path

import pytest

import mythfire
from mythfire.analysis.self_play.match import Proportion
from mythfire.cli import main
from tests.support import battle_text, written

DOCS = (Path(__file__).parents[3] / "docs" / "computer.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield
    for name in ("charge", "mine"):
        sys.modules.pop(name, None)


@pytest.fixture
def simulate(capsys):
    def run(command):
        assert main(["simulate", *shlex.split(command), "--json"]) == 0
        printed = capsys.readouterr()
        assert printed.err == ""
        result = json.loads(printed.out)
        assert result.pop("seconds") > 0
        return result

    return run


@pytest.fixture
def unequal(tmp_path):
    """West's Giants cannot lose to a Goblin."""
    return written(tmp_path, battle_text("man 1108, giant 1109, giant 1210", "goblin 1111")).name


def test_the_result_follows_the_seed_and_not_the_number_of_jobs(simulate):
    command = "skirmish --west easy --east random --games 4 --swap"
    alone = simulate(f"{command} --seed 1 --jobs 1")
    assert alone["games"] == sum(alone["wins"].values()) + alone["draws"] == 4
    assert simulate(f"{command} --seed 1 --jobs 2") == alone
    assert simulate(f"{command} --seed 2 --jobs 1") != alone


def test_wins_go_to_the_player_whichever_seat_it_had(simulate, unequal):
    assert simulate(f"{unequal} --games 4 --jobs 1")["wins"] == {"west": 4, "east": 0}
    assert simulate(f"{unequal} --games 4 --jobs 1 --swap")["wins"] == {"west": 2, "east": 2}


def test_saved_games_replay_and_a_swapped_pair_has_the_same_armies(simulate):
    result = simulate("skirmish --games 3 --swap --jobs 1 --save out")
    paths = sorted(Path("out").iterdir())
    battles = [mythfire.load(path) for path in paths]
    assert all(battle.outcome for battle in battles)
    assert sum(len(battle.orders) for battle in battles) == result["orders"]
    first, second, third = (re.findall(r"[a-z]+ \d{4}", path.read_text().split("tables:")[0]) for path in paths)
    assert first == second != third


def test_a_battle_that_would_never_end_is_called_off(simulate, tmp_path):
    Path("mine.py").write_text("def play(view): return 'end'")
    written(tmp_path, battle_text("man 0207", "man 2007", quiet_turns=5000))
    assert simulate("battle.yaml --west mine:play --east mine:play --games 1")["endings"]["truce"] == 1


def test_the_example_in_the_docs_hunts_down_a_goblin(simulate, unequal):
    Path("charge.py").write_text(re.search(r"```python\n(.*?)```", DOCS, re.DOTALL)[1])
    command = re.search(r"mythfire simulate (.*charge:play.*)", DOCS)[1]
    result = simulate(command.replace("skirmish", unequal) + " --games 1")
    assert result["wins"]["west"] == result["endings"]["destruction"] == 1


def test_the_view_shows_what_the_docs_list_and_no_more(simulate, unequal):
    Path("mine.py").write_text("views = []\ndef play(view):\n    views.append(view)\n    return 'resign west'")
    simulate(f"{unequal} --west mine:play --games 1")
    (view,) = sys.modules["mine"].views
    table = DOCS.split("| the view has |")[1].split("\n\n")[0]
    documented = {name for row in table.splitlines()[2:] for name in re.findall(r"`(\w+)", row.split("|")[1])}
    assert {name for name in dir(view) if not name.startswith("_")} == documented
    assert (view.side, view.turn, view.phase, view.terrain("1110")) == ("west", 1, "movement", "clear")
    assert (view.units["giant1"].kind, view.units["giant1"].hex) == ("giant", "1109")
    assert view.check("walk giant1 0207").rule == "M3"
    assert not any(map(view.check, view.legal_orders()))


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("return 'walk giant1 0207'", "rule M3"),
        ("return 'attack goblin1 with giant1 rolls 6'", "may not say what its dice roll"),
        ("return 'resign east'", "on its opponent's behalf"),
        ("return 'truce'", "on its opponent's behalf"),
        ("return None", "as text, not None"),
        ("return 1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_player_that_fails_stops_the_run_with_the_reason(capsys, unequal, body, complaint):
    Path("mine.py").write_text(f"def play(view): {body}")
    assert main(["simulate", unequal, "--west", "mine:play", "--jobs", "1"]) == 1
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("skirmish --west norml", "Did you mean 'normal'?"),
        ("skirmish --east absent:play", "No module named 'absent'"),
        ("skirmish --east json:play", "has no function 'play'"),
        ("skirmsh", "Did you mean 'skirmish'?"),
        ("battle.yaml --games 1 --save battle.yaml/games", "cannot be saved"),
    ],
)
def test_what_cannot_start_says_why(capsys, unequal, command, complaint):
    assert main(["simulate", *command.split()]) == 2
    assert complaint in capsys.readouterr().err


def test_a_terminal_gets_progress_and_a_summary_in_words(capsys, monkeypatch, unequal):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["simulate", unequal, "--games", "2", "--jobs", "1"])
    printed = capsys.readouterr()
    assert "2 of 2 games" in printed.err
    assert "--west easy: won 2, scored 100.0% (34.2% to 100.0%)" in printed.out


def test_the_interval_is_wilsons():
    assert str(Proportion.of(50, 100)) == "50.0% (40.4% to 59.6%)"
    assert str(Proportion.of(0, 10)) == "0.0% (0.0% to 27.8%)"
