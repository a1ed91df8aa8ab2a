"""`mythfire run`."""

import json

import pytest

from mythfire.cli import main
from tests.support import SAMPLES, battle_text, written


@pytest.fixture
def files(tmp_path):
    texts = {
        "sound": battle_text("man 1109", "man 1110", orders=["end", "attack man2 with man1 rolls 4"]),
        "refused": battle_text("man 1109", "man 1115", orders=["walk man1 1110", "walk man1 1111", "end"]),
        "broken": battle_text("mna 1109", "man 1110"),
    }
    return {name: str(written(tmp_path, text, f"{name}.yaml")) for name, text in texts.items()}


def json_lines(capsys, *paths):
    main(["run", *paths, "--json"])
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize(
    ("names", "status"), [("sound", 0), ("refused sound", 1), ("broken refused sound", 2), ("refused broken", 2)]
)
def test_the_exit_status_is_that_of_the_worst_file(files, names, status, options):
    assert main(["run", *(files[name] for name in names.split()), *options]) == status


def test_json_holds_every_documented_key(files, capsys):
    assert json_lines(capsys, files["sound"]) == [
        {
            "turn": 1,
            "phase": "combat",
            "side": "west",
            "units": {
                "man1": {"side": "west", "hex": "1109", "flying": False, "riding": None},
                "man2": {"side": "east", "hex": "1110", "flying": False, "riding": None},
            },
            "moves": {},
            "waiting": {"unit": "man2", "options": ["1011", "1111", "1211"]},
            "rolls": [
                {"targets": ["man2"], "attack": 1, "defense": 1, "odds": -1, "column": -1, "die": 4, "result": "DR1"}
            ],
            "points": {"west": 0, "east": 0},
            "prayed": {"west": False, "east": False},
            "score": {"west": 0, "east": 0},
            "goals": [],
            "left": [],
            "to_come": [],
            "outcome": None,
            "refused": None,
        }
    ]


def test_json_has_a_line_for_each_file_in_order_and_a_file_stops_at_its_first_refusal(files, capsys):
    broken, refused = json_lines(capsys, files["broken"], files["refused"])
    assert broken == {"error": f"{files['broken']}, line 5: Unknown creature 'mna'. Did you mean 'man'?"}
    assert refused["refused"] == {"order": 2, "rule": "M1", "reason": "The Man has already moved in this phase."}
    assert (refused["phase"], refused["units"]["man1"]["hex"]) == ("movement", "1110")


def test_the_log_tells_each_order_and_where_the_battle_stands(files, capsys):
    main(["run", files["sound"]])
    log = capsys.readouterr().out
    assert "West's Man attacks East's Man. East's Man must retreat 1 hex. 1 against 1 at −1, rolled 4." in log
    assert "East must place man2: 1011, 1111 or 1211." in log


def test_the_log_of_a_finished_battle_says_who_won_and_why(capsys):
    main(["run", str(SAMPLES / "save.yaml")])
    assert (
        "No wins a minor victory. The players agreed a truce. No lost 0 points and Jason 1" in capsys.readouterr().out
    )


def test_a_refusal_is_in_the_log_and_an_unreadable_file_on_standard_error(files, capsys):
    main(["run", files["broken"], files["refused"]])
    out, err = capsys.readouterr()
    assert "line 7: Order 2 is refused. The Man has already moved in this phase. (rule M1)" in out
    assert err.startswith(f"{files['broken']}, line 5: ")
