import json
import re
import shlex
import sys
from pathlib import Path

import pytest

import mythfire
from mythfire.cli import main
from mythfire.files.formats.campaign.campaign import open_campaign
from mythfire.files.storage.folders import Folder
from tests.campaign import narrows

SKIRMISHES = f"""
mythfire: campaign 1
theatre: {Path(narrows.__file__).with_name("narrows.yaml").as_posix()}
years: 2
west: {{influence: 20}}
east: {{influence: 20}}
hosts: {{throne: [ogre, man, man], keep: [man, man, man], ford: [ogre]}}
fleets: {{quay: {{crown: 2}}, cove: {{horde: 2}}}}
"""


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_campaign(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    monkeypatch.delitem(sys.modules, "strategos", raising=False)
    (tmp_path / "war.yaml").write_text(SKIRMISHES, encoding="utf-8")


@pytest.fixture
def simulate(capsys):
    def run(command):
        assert main(["simulate", *shlex.split(command), "--json"]) == 0
        result = json.loads(capsys.readouterr().out)
        del result["seconds"]
        return result

    return run


@pytest.mark.parametrize("name", sorted(Folder.CAMPAIGNS.shipped()))
def test_a_shipped_campaign_has_a_briefing_and_easy_beats_random_in_it(simulate, name):
    setup = open_campaign(Folder.CAMPAIGNS.shipped()[name]).setup
    assert setup.title and setup.briefing
    result = simulate(f"{name} --west easy --east random --games 2 --swap --jobs 1 --battles estimate")
    assert result["wins"] == {"west": 2, "east": 0}


def test_a_match_of_wars_is_the_same_on_any_number_of_processes_and_its_counts_add_up(simulate):
    command = "war.yaml --west normal --east random --games 6 --swap --battles estimate --jobs "
    result = simulate(command + "1")
    assert result == simulate(command + "2")
    given = sum(sum(orders.values()) for orders in result["given"].values())
    assert given + result["battles"]["land"] == result["orders"]
    assert sum(result["endings"].values()) == result["by_year"][0]["began"] == 6
    assert sum(year["began"] for year in result["by_year"]) == result["years"]
    assert sum(result["fields"].values()) == result["battles"]["land"]


def test_a_saved_war_has_its_battles_and_replays_to_the_same_end(simulate):
    result = simulate("war.yaml --games 2 --jobs 1 --seed 1 --save games")
    saves = sorted(Path(result["saved_in"]).iterdir())
    assert sum(len(open_campaign(save).battles) for save in saves) == result["battles"]["land"] > 0
    assert [mythfire.load(save).outcome.winner for save in saves].count("west") == result["wins"]["west"]


def test_the_summary_tells_of_years_and_battles(capsys):
    assert main(["simulate", "war.yaml", "--games", "1", "--battles", "estimate"]) == 0
    assert "A game took 2.0 years" in capsys.readouterr().out


def test_a_users_player_is_shown_none_of_the_enemys_council(simulate):
    Path("strategos.py").write_text(
        "def play(view):\n"
        "    if view.year == 1 and view.phase == 'council':\n"
        "        assert view.state()['sides']['west']['influence'] == 20\n"
        "    assert view.check(view.advice()) is None and view.check('resign west')\n"
        "    return view.legal_orders()[-1]\n"
    )
    result = simulate("war.yaml --west hard --east strategos:play --games 1 --battles estimate")
    assert result["given"]["west"]["sway"] > 0 == result["given"]["east"]["sway"]


def test_the_manuals_player_never_withdraws(simulate):
    manual = (Path(__file__).parents[3] / "docs" / "computer.md").read_text(encoding="utf-8")
    Path("strategos.py").write_text(re.search(r"Self-play of wars.*?```python\n(.*?)```", manual, re.DOTALL)[1])
    given = simulate("war.yaml --west random --east strategos:play --games 4 --swap --jobs 1 --battles estimate")[
        "given"
    ]["east"]
    assert given["stand"] > 0 == given["withdraw"]


@pytest.mark.parametrize("order", ["pass", "end rolls 6", "resign east", "advance"])
def test_a_users_illegal_order_stops_the_run_with_its_rule(capsys, order):
    Path("strategos.py").write_text(f"def play(view):\n    return {order!r}\n")
    assert main(["simulate", "war.yaml", "--west", "strategos:play", "--games", "1"]) == 1
    complaint = capsys.readouterr().err
    assert complaint.startswith(f"strategos:play ordered '{order}' in year 1.") and "(rule Y5)" in complaint
