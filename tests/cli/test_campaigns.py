"""Campaigns in the commands and in the Python API."""

import json
import subprocess
import sys

import pygame
import pytest

import mythfire
from mythfire.cli import main
from mythfire.files.storage.folders import Folder
from tests.files.reading import sample
from tests.support import SAMPLES, refused, written

SAVE = SAMPLES / "saved-war.yaml"


def keep(folder, name, text):
    folder.path.mkdir(parents=True, exist_ok=True)
    return written(folder.path, text, f"{name}.yaml")


def test_run_prints_the_log_and_where_the_war_stands(capsys):
    assert main(["run", str(SAVE)]) == 0
    text = capsys.readouterr().out
    assert "   7  stand paris\n        The host at Ida stands under Paris, with 2½ points.\n" in text
    assert "Year 10 of 12, operations: the battle of Ida awaits its result.\nWest: 46 influence" in text
    assert "  at ida: man1 man2 man3 ogre1\n" in text


def test_run_has_a_battles_exit_statuses(capsys, tmp_path):
    illegal = str(written(tmp_path, sample("campaign", "guard ida", "guard beach"), "illegal.yaml"))
    faulty = str(written(tmp_path, sample("campaign", "years: 12", "years: many"), "faulty.yaml"))
    assert main(["run", illegal]) == 1
    assert "line 28: Order 3 is refused" in capsys.readouterr().out
    assert main(["run", "--json", "the-short-war", illegal, faulty]) == 2
    sound, stopped, unread = map(json.loads, capsys.readouterr().out.splitlines())
    assert (sound["refused"], stopped["refused"]["order"], list(unread)) == (None, 3, ["error"])


def test_campaigns_theatres_and_saved_wars_go_by_name(capsys):
    keep(Folder.CAMPAIGNS, "Ilium", sample("campaign"))
    keep(Folder.SAVES, "Tuesday", sample("saved-war"))
    assert main(["check", "ilium", "tuesday", "the-long-war", "hellas"]) == 0
    assert capsys.readouterr().out.count("ok (campaign)") == 3
    assert main(["run", "the-shrot-war"]) == 2
    assert "Did you mean 'the-short-war'" in capsys.readouterr().err


def test_review_says_that_it_is_for_battles(capsys):
    assert main(["review", str(SAVE)]) == 2
    assert "Only a battle can be reviewed" in capsys.readouterr().err


def test_render_draws_the_chart_after_any_order(tmp_path):
    def chart(at):
        assert main(["render", str(SAVE), "--at", at, "-o", str(tmp_path / "out.png"), "--width", "400"]) == 0
        picture = pygame.image.load(tmp_path / "out.png")
        assert picture.width == 400
        return pygame.image.tobytes(picture.subsurface((0, 60, 400, picture.height - 60)), "RGB")

    assert chart("7") != chart("8")


def test_a_campaign_has_a_battles_methods(tmp_path):
    war = mythfire.load(SAMPLES / "campaign.yaml")
    assert (type(war), repr(war), war.outcome) == (mythfire.Campaign, "<Campaign, year 10, east operations>", None)
    assert "pass" in war.legal_orders()
    assert refused(war, "invest") == "Y5"
    war.play("pass")
    war.undo()
    with pytest.raises(mythfire.UndoError, match="die"):
        war.undo()
    war.play("resign east")
    war.save(tmp_path / "war.yaml")
    again = mythfire.load(tmp_path / "war.yaml")
    assert (again.state(), again.orders, again.outcome.winner) == (war.state(), war.orders, "west")


def test_a_result_given_for_an_unfinished_battle_leaves_a_sound_save(tmp_path):
    war = mythfire.load(SAVE)
    war.play("result draw")
    war.save(tmp_path / "war.yaml")
    assert main(["check", str(tmp_path / "war.yaml")]) == 0


def test_a_battle_imports_nothing_of_the_campaign():
    program = """
import sys, mythfire, mythfire.files.saved_battles
from mythfire.cli import main
mythfire.load("the-ford"), main(["run", "the-ford"]), main(["check", "the-ford"])
sys.exit(" ".join(name for name in sys.modules if "campaign" in name) or 0)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False).stderr == ""
