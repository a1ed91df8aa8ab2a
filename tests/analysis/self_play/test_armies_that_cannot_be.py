import json

import pytest

from mythfire.ai.army.recruiting import suggest_army
from mythfire.cli import main
from mythfire.common import limits
from mythfire.files.formats.tables import open_tables
from mythfire.files.storage.folders import Folder
from tests.support import battle_text, tables_with, written

WALKER = {"cost": 1, "size": "small", "defense": 1, "walk": 4, "attacks": [{"strength": 1}]}
FLIER = WALKER | {"fly": 5}


def house_rules(**creatures):
    Folder.TABLES.path.mkdir()
    return written(Folder.TABLES.path, json.dumps(tables_with() | {"creatures": creatures}), "house-rules.yaml")


@pytest.mark.parametrize(
    ("creatures", "rule"),
    [
        ({"bat": FLIER}, "A2"),
        ({"bat": FLIER, "titan": WALKER | {"cost": 40}}, "A2"),
        ({"bat": FLIER | {"cost": 40}}, "A1"),
    ],
)
def test_the_rule_that_forbids_every_army_is_named(capsys, tmp_path, creatures, rule):
    house_rules(**creatures)
    battle = written(tmp_path, battle_text("", "", tables="house-rules").replace('{"units": [""]}', ""))
    for command in (["simulate", str(battle)], ["balance", "--tables", "house-rules"]):
        assert main([*command, "--jobs", "2"]) == 2
        assert capsys.readouterr().err.endswith(f"(rule {rule})\n")


def test_the_computer_buys_no_more_units_than_a_save_can_hold():
    tables = open_tables(house_rules(ant=WALKER))
    assert len(suggest_army((), limits.POINTS, tables, seed=0)) == limits.UNITS_A_SIDE
