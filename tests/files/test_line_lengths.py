"""Our own files pass through mail unwrapped."""

import json
from random import Random

import yaml

import mythfire
from mythfire.files.formats.battle.reading import open_battle
from tests.files.reading import sample
from tests.support import written

PIECES = [
    *(
        "word",
        " ",
        "  ",
        " #2",
        ": ",
        ", ",
        "'",
        '"',
        "\\",
        "\n",
        "\xa0",
        "\u200b",
        "\u2003",
        "“",
        "”",
        "- ",
        "&x",
        "[",
    ),
    *("漢" * 30, "x" * 25, "🐉", "---", "several long words " * 3),
]


def test_any_text_is_saved_whole_in_lines_under_72_letters(tmp_path):
    chance, save = Random(1), tmp_path / "save.yaml"
    for _ in range(25):
        texts = ["".join(chance.choices(chance.sample(PIECES, 4), k=chance.choice([2, 40]))) for _ in range(3)]
        title, briefing, name = (json.dumps(text, ensure_ascii=False).replace("\xa0", "\\_") for text in texts)
        source = sample("scenario", "Ambush at the ford", title, "Hold the road.", briefing, "Hector", name)
        mythfire.load(written(tmp_path, source)).save(save)
        setup, saved = open_battle(save).setup, save.read_text(encoding="utf-8")
        assert [setup.title, setup.briefing, setup.name_of("west")] == texts
        assert max(map(len, saved.split("\n"))) < 72
    assert yaml.safe_load(saved)["briefing"] == texts[1]
